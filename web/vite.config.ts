import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: {
    // The content security policy allows neither inline scripts nor data: addresses.
    assetsInlineLimit: 0,
    modulePreload: false,
    chunkSizeWarningLimit: 700,
    reportCompressedSize: false,
    license: { fileName: "assets/licenses.txt" },
  },
  server: { host: "127.0.0.1", proxy: { "/v1": process.env.GRADER_URL ?? "http://127.0.0.1:8080" } },
});
