// Asks the worker one question at a time. A search cannot be interrupted, so a busy worker is replaced.

/** @typedef {import("./worker.js").Answer} Answer */

/** @type {Worker | undefined} */
let worker;
let isBusy = false;
/** Redrawing the page asks again, which must not restart the search. @type {{ key: string, answer: Promise<Answer> } | undefined} */
let latest;
/** @type {object | undefined} */
let listener;

export function stopThinking() {
  if (isBusy) {
    worker?.terminate();
    worker = undefined;
  }
  [isBusy, latest, listener] = [false, undefined, undefined];
}

/** @param {import("./worker.js").Question} question @returns {Promise<Answer>} */
function send(question) {
  const asked = (worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
  isBusy = true;
  return new Promise((resolve, reject) => {
    // A worker that has failed stays busy, so that the next question gets a new one.
    asked.onerror = () => reject(new Error("the engine cannot be loaded"));
    asked.onmessage = ({ data: { answer, error, code } }) => {
      if (asked === worker) isBusy = !answer;
      if (answer) resolve(answer);
      else reject(new Error(error, { cause: code }));
    };
    asked.postMessage({ url: import.meta.resolve("dicechess-oracle/banqi"), question });
  });
}

/**
 * Only the latest caller hears back.
 * @template {import("./worker.js").Question} Asked
 * @param {Asked} question @param {(answer: Asked extends { seconds: number } ? string : Exclude<Answer, string>) => void} onAnswer
 * @param {(error: Error) => void} onError
 */
export function think(question, onAnswer, onError) {
  const key = JSON.stringify(question);
  if (latest?.key !== key) {
    stopThinking();
    latest = { key, answer: send(question) };
  }
  const own = (listener = {});
  latest.answer.then(
    (answer) => own === listener && onAnswer(/** @type {Parameters<typeof onAnswer>[0]} */ (answer)),
    (error) => {
      if (own !== listener) return;
      stopThinking();
      onError(error);
    },
  );
}
