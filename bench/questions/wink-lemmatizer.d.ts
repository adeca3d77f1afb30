declare module "wink-lemmatizer" {
  const lemmatize: Record<"noun" | "verb", (word: string) => string>;
  export default lemmatize;
}
