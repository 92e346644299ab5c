// Opens the page's database and reads what the page starts on. It runs first, so that the browser does that while the wasm is unpacked.

const AREAS = ["records", "media", "games"];

/** @type {Promise<IDBDatabase> | undefined} */
let connection;
/** Called when the database has to be made. */
let onNew = () => {};

/** The open database. A connection that failed or was closed is made anew at the next call. */
function memoryDatabase() {
  if (connection) return connection;
  const forget = () => {
    if (connection === opening) connection = undefined;
  };
  /** @type {Promise<IDBDatabase>} */
  const opening = new Promise((resolve, reject) => {
    const request = indexedDB.open("memory", 1);
    request.onupgradeneeded = () => {
      for (const area of AREAS) request.result.createObjectStore(area);
      onNew();
    };
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = forget;
      database.onversionchange = () => {
        database.close();
        forget();
      };
      resolve(database);
    };
    request.onerror = reject;
    // A browser may never answer, and the game is to start all the same.
    setTimeout(reject, 8000);
  });
  opening.catch(forget);
  connection = opening;
  return opening;
}

/**
 * The keys and the texts of all records, and whether there is any picture, sound or game.
 * @type {Promise<[IDBValidKey[], unknown[], boolean]>}
 */
const firstRead = new Promise((resolve, reject) => {
  // Nothing need be read, and the first card need not wait until the disk has the new database.
  onNew = () => resolve([[], [], false]);
  const read = (/** @type {IDBDatabase} */ database) => {
    const transaction = database.transaction(AREAS);
    const [records, ...others] = AREAS.map((area) => transaction.objectStore(area));
    const keys = records.getAllKeys();
    const texts = records.getAll();
    const firsts = others.map((area) => area.getAllKeys(null, 1));
    // Answers come in order, and the transaction's end would take one more trip.
    firsts[firsts.length - 1].onsuccess = () => resolve([keys.result, texts.result, firsts.some((first) => first.result.length > 0)]);
    transaction.onabort = reject;
  };
  memoryDatabase().then(read).catch(reject);
});
// The wasm hears of a failure when it asks, and until then it is no error.
firstRead.catch(() => {});
Object.assign(globalThis, { memoryFirstRead: () => firstRead });
