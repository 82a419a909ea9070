import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{WorkTreeCommit}from"./chunk-LMS7LYDF.js";import{uncommittedEdits}from"./chunk-LWCMX72P.js";import{chooseBase}from"./chunk-B7AESJBB.js";import{declarationsIn,localCloneOf,withSubmodules}from"./chunk-NK54LUH3.js";
import{Repository}from"./chunk-6HQIA4QI.js";import{GitError}from"./chunk-JJTFWHPQ.js";import{InputError,messageOf}from"./chunk-EZKISV6C.js";import{listOf,say,trusted}from"./chunk-KCBIEK5R.js";import{existsSync,realpathSync}from"node:fs";import{tmpdir}from"node:os";function openClone(directory){try{return new Repository(directory)}catch(error){throw error instanceof GitError?new InputError(`The folder "${directory}" is not a git repository that can be read (${messageOf(
error)}).`):error}}function resolveRevision(repository,revision,flag){let commit=repository.resolve(revision);if(!commit)throw new InputError(`${flag} "${revision}" is not a commit of ${repository.directory}\
.`);return commit}function openChange(flags){let repository=openClone(flags.repo??".");if(flags.worktree&&!repository.hasWorkTree)throw new InputError(`--worktree needs files that are checked out, and\
 ${repository.directory} has none.`);if(flags.head===void 0&&!repository.resolve("HEAD"))throw new InputError(`The repository ${repository.directory} has no commit at HEAD.`);let head=resolveRevision(
repository,flags.head??"HEAD","--head"),{commit:base,tip,note}=chooseBase(repository,head,flags),notes=[note],snapshots,workTree;if(flags.worktree)workTree=new WorkTreeCommit(repository,head,tmpdir(),
inputFiles(flags)),snapshots={...workTree.repository.snapshots(base,workTree.commit),commits:repository.history(base,tip)};else{snapshots=repository.snapshots(base,head,tip);let edits=flags.head===void 0?
uncommittedEdits(repository):[];edits.length>0&&(snapshots.change={...snapshots.change,gap:trusted("your uncommitted edits were not read")},notes.push(say`You have uncommitted edits in ${listOf(edits)}. Add ${"\
--worktree"} to include them, or ${"--head HEAD"} to ignore them.`))}return{folder:realpathSync(repository.directory),snapshots,notes,withSubmodules(failures){let declared=new Map([snapshots.base,snapshots.
head].flatMap(tree=>[...declarationsIn(repository,tree)]));return withSubmodules(snapshots,failures,({folder,commits})=>workTree?.repository.hasAll(commits)?workTree.repository:localCloneOf(repository,
folder,declared.get(folder)?.name??folder,commits))},close:()=>workTree?.remove()}}var inputFiles=({log=[],comment=[]})=>[...log,...comment].filter(file=>existsSync(file)&&!file.startsWith("/dev/")).map(
file=>realpathSync(file));export{openClone,resolveRevision,openChange};
