// The examples, which are imported `with { type: "text" }`.
declare module "examples/*" {
  const text: string;
  export default text;
}
