// The build without Redis, which Octokit's plugins use too. The package gives it no types.
declare module 'bottleneck/light.js' {
  export { default } from 'bottleneck';
}
