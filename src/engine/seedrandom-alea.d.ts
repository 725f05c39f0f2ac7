// The package's main file pulls in six more generators and Node's crypto module; this file of it stands alone.
declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): () => number;
}
