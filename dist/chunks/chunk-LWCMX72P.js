import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{Repository}from"./chunk-6HQIA4QI.js";import{orUndefined,runGit}from"./chunk-JJTFWHPQ.js";import fs from"node:fs";import path from"node:path";function withoutFilters(repository){let filters=(repository.answer(["config","--name-only","--get-regexp","^filter\\."])?.split(`
`)??[]).map(key=>key.slice(0,key.lastIndexOf(".")));return Object.fromEntries(filters.flatMap(filter=>[[`${filter}.clean`,""],[`${filter}.process`,""],[`${filter}.required`,"false"]]))}var isCheckedOut=repository=>repository.
hasWorkTree&&fs.existsSync(path.join(repository.gitDirectory,"index"));function statusOf(repository,untracked){let options=["--porcelain","-z","--no-renames","--ignore-submodules=dirty",`--untracked-f\
iles=${untracked}`];return runGit(repository.directory,["status",...options],{config:withoutFilters(repository)}).toString().split("\0").filter(Boolean).map(entry=>({path:entry.slice(3),state:entry.slice(
0,2)}))}function submodulesOf(repository){let file=path.join(repository.directory,".gitmodules");return fs.existsSync(file)?(repository.answer(["config","-z","--file",file,"--get-regexp","^submodule\\.\
.*\\.path$"])??"").split("\0").flatMap(entry=>{let folder=entry.split(`
`)[1],clone=folder?cloneAt(repository,folder):void 0;return folder&&clone?[[folder,clone]]:[]}):[]}function cloneAt(outer,folder){let top=fs.realpathSync(outer.directory),place=path.join(top,folder);return fs.
existsSync(path.join(place,".git"))&&fs.realpathSync(place).startsWith(top+path.sep)?orUndefined(()=>new Repository(place)):void 0}function uncommittedEdits(repository){return isCheckedOut(repository)?
[...statusOf(repository,"no").map(entry=>entry.path),...submodulesOf(repository).flatMap(([folder,clone])=>uncommittedEdits(clone).map(file=>`${folder}/${file}`))]:[]}export{isCheckedOut,statusOf,submodulesOf,cloneAt,uncommittedEdits};
