/** Speech by the voices that are on this device. Any other voice would send the text to its maker. */

/** Slower than talk, as a teacher dictates. */
const RATE = 0.85;

const synthesis = globalThis.speechSynthesis;

/** @returns {SpeechSynthesisVoice[]} */
export function localVoices() {
  return synthesis?.getVoices().filter(({ localService }) => localService) ?? [];
}

/** A voice of the language, and of its region if there is one. @param {string} language */
export function voiceFor(language) {
  const tagOf = (/** @type {SpeechSynthesisVoice} */ { lang }) => lang.replace("_", "-").toLowerCase();
  const [base] = language.toLowerCase().split("-");
  const voices = localVoices().filter((voice) => tagOf(voice).split("-")[0] === base);
  const wished = [language, ...navigator.languages].map((tag) => tag.toLowerCase());
  return wished.flatMap((tag) => voices.filter((voice) => tagOf(voice) === tag))[0] ?? voices[0] ?? null;
}

/**
 * Browsers find their voices some time after a page has loaded.
 * @param {() => void} listener @param {AbortSignal} signal
 */
export function onVoicesChanged(listener, signal) {
  synthesis?.addEventListener?.("voiceschanged", listener, { signal });
}

/**
 * Says these in turn, in place of whatever was being said.
 * @param {string[]} texts @param {SpeechSynthesisVoice} voice
 */
export function speak(texts, voice) {
  stopSpeaking();
  for (const text of texts)
    synthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: RATE }));
}

export function stopSpeaking() {
  synthesis?.cancel();
}
