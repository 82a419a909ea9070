import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{Repository,makeScratch,removeScratch}from"./chunk-5WK75G5O.js";import{GitError,runGit}from"./chunk-WRE7O2C4.js";import{say}from"./chunk-6XRWUKLT.js";var STALL_SECONDS=30,FILTER="blob:none",FETCH=["fetch","--progress","--no-tags","--no-recurse-submodules","--no-write-fetch-head","--stdin"],REMOTE="premerge-triage",BRANCH_TIP="refs/tip",isCommitId=text=>/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.
test(text),ScratchClone=class{constructor(temporaryFolder,remote){this.temporaryFolder=temporaryFolder;this.remote=remote}temporaryFolder;remote;#directory;#repository;fetch(commits,depth,branch){let bad=commits.
find(commit=>!isCommitId(commit));if(bad!==void 0)throw new GitError(say`${bad} is not a commit id`);if(branch!==void 0&&/[\s:*]/.test(branch))throw new GitError(say`${branch} is not the name of a branch`);
this.#directory??=makeScratch(this.temporaryFolder,commits[0]??""),this.#repository??=new Repository(this.#directory,blobs=>this.#ask(blobs,[],{"fetch.negotiationAlgorithm":"noop"}));let wanted=commits.
map(commit=>`${commit}:refs/fetched/${commit}`);return this.#ask(branch===void 0?wanted:[...wanted,`+refs/heads/${branch}:${BRANCH_TIP}`],[`--depth=${depth}`]),this.#repository}startOver(deadline){this.
remote={...this.remote,deadline},this.#repository=void 0}remove(){this.#directory&&removeScratch(this.#directory)}#ask(wanted,options,settings={}){if(!this.#directory)throw new Error("Commits must be \
fetched first.");let{url,token,deadline,stallSeconds=STALL_SECONDS}=this.remote,config={[`remote.${REMOTE}.url`]:url,[`remote.${REMOTE}.promisor`]:"true",[`remote.${REMOTE}.partialCloneFilter`]:FILTER,
"protocol.version":"2","protocol.http.allow":"always","protocol.https.allow":"always","http.followRedirects":"false","http.lowSpeedLimit":"1","http.lowSpeedTime":String(stallSeconds),...settings};token&&
(config[`http.${url}.extraHeader`]=`Authorization: Basic ${basicCredentials(token)}`);let input=`${wanted.join(`
`)}
`;runGit(this.#directory,[...FETCH,`--filter=${FILTER}`,...options,REMOTE],{config,deadline,input})}},basicCredentials=token=>Buffer.from(`x-access-token:${token}`).toString("base64");export{BRANCH_TIP,isCommitId,ScratchClone,basicCredentials};
