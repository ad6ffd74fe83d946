import { InputError } from '../../catalog/model/input-error';
import { type Model, parseModel } from '../../trails/format/model';
import { asClause } from '../../trails/format/versioned';
import { readText } from './input-file';

export async function openModelFile(path: string): Promise<Model> {
  const text = await readText(path);
  try {
    return parseModel(JSON.parse(text));
  } catch (error) {
    const cause = error instanceof InputError ? asClause(error) : 'it is not valid JSON';
    throw new InputError(`${path} is not a model from "weighup trails mine": ${cause}.`);
  }
}
