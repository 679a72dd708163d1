import type { JsonObject } from '../shared/model/value.js';
import { sizeOf } from './capacity/sizes.js';
import type { ParsedRequest, SimResponse } from './http.js';

export const PRICES_PATH = '/api/retail/prices';

/** Made up, but for the dollar. */
const RATES: Record<string, number | undefined> = { USD: 1, EUR: 0.9, GBP: 0.8, JPY: 150 };
/** Dollars a month for the tiers of Premium SSD. */
const DISKS = { 4: 5.28, 6: 10.21, 10: 19.71, 15: 38.01, 20: 73.22, 30: 135.17, 40: 259.05 };

/** A size's rows, among the look-alikes that the service has too. Standard_D4s_v5 is as in eastus. */
function machineRows(armSkuName: string): JsonObject[] {
  const { name, vcpus } = sizeOf(armSkuName);
  const short = name.replace('Standard_', '').replaceAll('_', ' ');
  const series = short.replace(/[\d-]+| /, '');
  const linux = vcpus * (name.startsWith('Standard_N') ? 0.153 : 0.048);
  const windows = linux + vcpus * 0.046;
  const row = (product: string, sku: string, retailPrice: number, type = 'Consumption') => ({
    serviceName: 'Virtual Machines',
    armSkuName: name,
    productName: /_v[6-9]$/.test(name)
      ? `Virtual Machines ${series}-series${product.replace('Cloud ', 'Cloud') || ' Linux'}`
      : `Virtual Machines ${series} Series${product}`,
    skuName: short + sku,
    meterName: short + sku,
    unitOfMeasure: '1 Hour',
    type,
    retailPrice,
  });
  return [
    row(' Cloud Services', '', windows * 1.1),
    row('', ' Low Priority', linux * 0.2),
    row('', '', linux * 5406.25, 'Reservation'),
    row(' Windows', '', linux, 'DevTestConsumption'),
    row(' Windows', ' Spot', windows * 0.2111),
    row(' Windows', '', windows),
    row('', ' Spot', linux * 0.2111),
    row('', '', linux),
  ];
}

const diskRows = Object.entries(DISKS).flatMap(([tier, price]) =>
  (
    [
      ['Premium Page Blob', `P${tier} LRS Disk`, price * 0.9],
      ['Premium SSD Managed Disks', `P${tier} LRS Disk Mount`, price / 18],
      ['Premium SSD Managed Disks', `P${tier} LRS Disk`, price],
      ['Standard HDD Managed Disks', `S${tier} LRS Disk`, price * 0.3],
    ] as const
  ).map(([productName, meterName, retailPrice]) => ({
    serviceName: 'Storage',
    productName,
    meterName,
    unitOfMeasure: '1/Month',
    type: 'Consumption',
    retailPrice,
  })),
);

/** The Retail Prices API, which takes no sign-in. Every region has the same prices. */
export class Prices {
  readonly requests: ParsedRequest[] = [];
  /** Changes the rows before they are filtered, or answers in the service's place. */
  edit: (rows: JsonObject[]) => JsonObject[] | SimResponse = (rows) => rows;

  constructor(private readonly paging: { pageSize: number }) {}

  answer(request: ParsedRequest): SimResponse {
    this.requests.push(request);
    const { query } = request;
    const currencyCode = query.get('currencyCode')?.replaceAll("'", '') ?? 'USD';
    const rate = RATES[currencyCode];
    if (!rate) return { status: 400, body: { Error: { Code: 'BadRequest' } } };
    const terms = [...(query.get('$filter') ?? '').matchAll(/(\w+) eq '((?:[^']|'')*)'/g)].map(
      ([, key = '', value = '']) => [key === 'priceType' ? 'type' : key, value] as const,
    );
    const { armSkuName, armRegionName = 'eastus' } = Object.fromEntries(terms);
    const rows = this.edit(
      [...(armSkuName ? machineRows(armSkuName) : []), ...diskRows].map((row) => ({
        ...row,
        armRegionName,
        currencyCode,
        retailPrice: Number((Number(row.retailPrice) * rate).toFixed(6)),
        effectiveStartDate: '2021-11-01T00:00:00Z',
      })),
    );
    if (!Array.isArray(rows)) return rows;
    const found = rows.filter((row) => terms.every(([key, value]) => row[key] === value));
    const start = Number(query.get('$skip'));
    const end = start + this.paging.pageSize;
    const next = new URL(request.url);
    next.searchParams.set('$skip', String(end));
    const Items = found.slice(start, end);
    const NextPageLink = end < found.length ? next.href : null;
    return {
      status: 200,
      body: { BillingCurrency: currencyCode, Items, NextPageLink, Count: Items.length },
    };
  }
}
