/** What an API server sends back. A watch has `events` in place of a body. */
export interface Answer {
  status: number;
  headers?: Record<string, string>;
  body?: object;
  events?: object[];
}

const REASONS: Record<number, string> = {
  400: 'BadRequest',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'NotFound',
  405: 'MethodNotAllowed',
  409: 'Conflict',
  410: 'Expired',
  429: 'TooManyRequests',
  500: 'InternalError',
  503: 'ServiceUnavailable',
};

export function refusal(code: number, message: string, details?: object): Answer {
  const body = { kind: 'Status', apiVersion: 'v1', status: 'Failure', reason: REASONS[code] };
  return { status: code, body: { ...body, message, code, details } };
}

export const textOf = ({ body, events }: Answer) =>
  events?.map((event) => `${JSON.stringify(event)}\n`).join('') ?? JSON.stringify(body ?? {});
