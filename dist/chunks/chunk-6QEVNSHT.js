import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{ExplainedError,LimitError}from"./chunk-EZKISV6C.js";import{say}from"./chunk-KCBIEK5R.js";import{setImmediate}from"node:timers/promises";var OUT_OF_TIME=say`the time limit was reached`,LONGEST_BUSY_MS=200,end=()=>1/0,waited=0,busySince=Date.now();async function withTimeLimit(until,work){let outer=end;[end,waited]=[until,0];try{return await work()}finally{
end=outer}}var timeLeft=()=>end()+waited-Date.now(),isOutOfTime=()=>timeLeft()<=0;function checkTime(){if(isOutOfTime())throw new LimitError(OUT_OF_TIME)}async function checkTimeAndSignals(){Date.now()-
busySince>LONGEST_BUSY_MS&&(await setImmediate(),busySince=Date.now()),checkTime()}async function*offTheClock(items){let since=Date.now();for await(let item of items)waited+=Date.now()-since,yield item,
since=Date.now();waited+=Date.now()-since}async function ifInTime(work){try{let result=isOutOfTime()?void 0:await work();return isOutOfTime()?void 0:result}catch(error){if(error instanceof ExplainedError&&
isOutOfTime())return;throw error}}var withSlashes=path=>path.replaceAll("\\","/");function baseName(path){let name=path.slice(path.lastIndexOf("/")+1);return name.includes("\\")?name.slice(name.lastIndexOf("\\")+1):name}var folderOf=path=>path.
slice(0,Math.max(path.lastIndexOf("/"),0)),stemOf=path=>baseName(path).replace(/(?<=.)\.[^.]*$/,""),isWithin=(path,folder)=>folder===""||path.startsWith(folder)&&(path.length===folder.length||path[folder.
length]==="/"),endsWithPath=(path,tail)=>path===tail||path.endsWith(`/${tail}`);function artifactStem(path){let name=baseName(path);return/^(?:lib)?(.+?)(?:\.dll\.a|\.a|\.so(?:\.[\w.]{1,30})?|(?:\.\d{1,9}(?:git)?){0,3}\.dylib)$/.
exec(name)?.[1]??name.replace(/\.(?:exe|lib|dll|wasm|js|html)$/i,"")}var OBJECT_FOLDER=/(?:^|\/)(?:CMakeFiles\/)?([^/]+)\.dir\//,isLibraryFile=path=>/\.(?:a|lib|dll|dylib|so(?:\.[\w.]{1,30})?)$/i.test(
path),targetNameInObjectPath=path=>OBJECT_FOLDER.exec(withSlashes(path))?.[1],withoutLeadingDots=path=>path.replace(/^(?:\.{1,2}\/)+/,"");export{withSlashes,baseName,folderOf,stemOf,isWithin,endsWithPath,artifactStem,isLibraryFile,targetNameInObjectPath,withoutLeadingDots,OUT_OF_TIME,withTimeLimit,timeLeft,isOutOfTime,checkTime,checkTimeAndSignals,
offTheClock,ifInTime};
