// Faults that the search must find with no case written for them. Each removes one guard or wait.

export interface PlantedFault {
  name: string;
  /** From the repository's root, with no extension. */
  file: string;
  /** Text that stands once in both the source and the compiled file. */
  guard: string;
  instead: string;
}

export const plantedFaults: PlantedFault[] = [];
