import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{code,trusted}from"./chunk-KCBIEK5R.js";var InputError=class extends Error{},ExplainedError=class extends Error{constructor(message,options){super(message,options)}},LimitError=class extends ExplainedError{},messageOf=error=>error instanceof
Error?error.message:String(error),reasonOf=error=>trusted(error instanceof ExplainedError?error.message.replace(/\.$/,""):code(messageOf(error)));function withinLimits(attempt){try{return attempt()}catch(error){
if(error instanceof LimitError)return;throw error}}export{InputError,ExplainedError,LimitError,messageOf,reasonOf,withinLimits};
