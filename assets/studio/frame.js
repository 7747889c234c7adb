// The script of the sandbox's frame, which has an opaque origin and may fetch nothing. It starts
// the worker, which inherits both limits. Taking the frame out of the page ends the worker.
addEventListener("message", ({ source, data, ports: [port] }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(data.worker));
  worker.postMessage(data, [port]);
  worker.onerror = () => parent.postMessage("failed", "*");
});
