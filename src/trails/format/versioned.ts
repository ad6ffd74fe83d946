import * as v from 'valibot';
import { InputError } from '../../catalog/model/input-error';

/** Checks a trail or a model. A refusal names the field but never repeats its value, which could be anything. */
export function parseVersioned<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  noun: string,
  version: number,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (field === null || Array.isArray(input)) throw new InputError(`A ${noun} must be one JSON object.`);
  if (field === 'version' && typeof issue.input === 'number') {
    throw new InputError(
      `The ${noun} is of version ${issue.input}, and this Weighup reads version ${version}.`,
    );
  }
  throw new InputError(`The ${noun}'s "${field}" is ${issue.input === undefined ? 'missing' : 'not valid'}.`);
}

/** A refusal, to go inside another sentence. */
export function asClause({ message }: InputError): string {
  return message.charAt(0).toLowerCase() + message.slice(1, -1);
}
