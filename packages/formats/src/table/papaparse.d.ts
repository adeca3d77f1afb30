// The published types bring in Node's, which this package must not see.
declare module "papaparse" {
  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: string },
    ): { data: string[][]; errors: { code: "MissingQuotes" | "InvalidQuotes" }[] };
  };
  export default Papa;
}
