/** A fault in what the user gave us. Its message is one sentence that is fit to show as it is. */
export class InputError extends Error {
  override name = 'InputError';
}
