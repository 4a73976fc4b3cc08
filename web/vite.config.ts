import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  plugins: [
    {
      // Every browser that runs the page reads WOFF2, and the other two forms would add a megabyte to the binary.
      name: "woff2-only",
      enforce: "pre",
      transform: (css, id) =>
        id.endsWith("katex.css") ? css.replace(/, url\([^)]+\) format\("(woff|truetype)"\)/g, "") : null,
    },
  ],
  build: {
    rolldownOptions: { input: ["index.html", "teach.html"] },
    // The content security policy allows no inline script, and no font in a data: address.
    assetsInlineLimit: 0,
    modulePreload: false,
    chunkSizeWarningLimit: 700,
    reportCompressedSize: false,
    license: { fileName: "assets/licenses.txt" },
  },
  server: { host: "127.0.0.1", proxy: { "/v1": process.env.GRADER_URL ?? "http://127.0.0.1:8080" } },
});
