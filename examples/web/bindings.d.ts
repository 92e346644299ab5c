/** The bindings of the two wasms, which `pack` puts before `boot.js`. */
declare function pageBindings(): (options: { module_or_path: Response }) => Promise<unknown>;
declare function readerBindings(): {
  initSync(options: { module: WebAssembly.Module }): void;
};

/** Defined by `storage.js`. */
declare function memoryDatabase(): Promise<IDBDatabase>;

/** Defined by `languages.js`. */
declare function memoryFailed(): void;
