// Node.js writes to a pipe in the background, so `process.exit()` would cut a long answer short.
const stdout = Object.getOwnPropertyDescriptor(process, "stdout");
Object.defineProperty(process, "stdout", {
  ...stdout,
  get() {
    const stream = stdout.get.call(process);
    stream._handle?.setBlocking?.(true);
    return stream;
  },
});
