import { searchSeeds } from './seeds.js';

searchSeeds(1, 100);
