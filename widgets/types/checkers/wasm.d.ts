// The linker inlines an imported WASM file as base64.
declare module "*.wasm" {
  const encoded: string;
  export default encoded;
}
