// The bundler loads these files as text.
declare module "*.hbs" {
  const text: string;
  export default text;
}
