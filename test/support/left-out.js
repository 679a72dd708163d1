// Stands for the parts of the Kubernetes client library that the bundle leaves out too
// (scripts/build.ts): its typed API, which is slow to load, and an undici that Node 20 cannot load.
export let createConfiguration, ServerConfiguration, Agent, ProxyAgent;
