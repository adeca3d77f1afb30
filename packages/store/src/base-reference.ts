export interface BaseReference {
  /** `hf:owner/name`, or a folder. */
  readonly name: string;
  /** A commit, for a model on Hugging Face. */
  readonly revision?: string | undefined;
  /** On Hugging Face, take the files of this folder of the repository, such as `onnx`, and not the top ones. */
  readonly subfolder?: string | undefined;
}

/** A pretrained model in Hugging Face's layout, whose files are fetched when they are first needed. */
export interface BaseModel {
  readonly reference: BaseReference;
  readonly folder: string;
  readonly files: readonly string[];
  /** The path of one of its files, once that is on this machine. */
  file(name: string): Promise<string>;
}
