import { playOnRealStage } from '../../scenarios/real-stage.js';

await playOnRealStage(2);
