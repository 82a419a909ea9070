import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{VERDICTS}from"./chunk-MJ7X4NMZ.js";import{withSlashes}from"./chunk-6QEVNSHT.js";import{InputError}from"./chunk-EZKISV6C.js";var FORMATS=["text","markdown","json"];function oneOf(value,allowed,name){if(!allowed.includes(value))throw new InputError(`${name} must be one of ${allowed.join(", ")}; got "${value}".`);return value}
function parseFailOn(values,name){return values.flatMap(value=>value.split(/[\s,]+/)).filter(Boolean).map(word=>oneOf(word,["never",...VERDICTS],name)).filter(word=>word!=="never")}function parseSourceDir(value,name){
if(!value)return;let segments=withSlashes(value).split("/");if(segments[0]===""||segments.includes("..")||value.includes(":"))throw new InputError(`${name} must be a folder within the repository; got \
"${value}".`);return segments.filter(segment=>segment!=="."&&segment!=="").join("/")}var DEFAULT_TIMEOUT="5m",SECONDS_IN={s:1,m:60,h:3600};function parseTimeout(value,name){let[,amount,unit]=/^([1-9]\d{0,3})([smh])$/.
exec(value)??[];if(!amount)throw new InputError(`${name} must be a time such as 90s, 5m or 1h; got "${value}".`);return Number(amount)*SECONDS_IN[unit]}function parseBudget(value,name){let[,amount,unit]=/^(\d{1,5})([smh])$/.
exec(value==="0"?"0s":value)??[];if(!amount)throw new InputError(`${name} must be a time such as 90s, 10m or 1h, or 0; got "${value}".`);return Number(amount)*SECONDS_IN[unit]}export{FORMATS,oneOf,parseFailOn,parseSourceDir,DEFAULT_TIMEOUT,parseTimeout,parseBudget};
