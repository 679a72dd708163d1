import { searchSeeds } from './seeds.js';

searchSeeds(101, 200);
