import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{code,trusted}from"./chunk-KCBIEK5R.js";var KIND_OF={"undefined-symbols":"link","duplicate-symbols":"link","library-not-found":"link","link-error":"link","compile-error":"compile","missing-file":"missing-input","missing-tool":"missing-tool",
"cmake-error":"configure","build-script-error":"configure",test:"test",lint:"lint",dependency:"dependency","runner-fault":"environment",unrecognised:"other",unread:"other"};function newFailure(detail,message,rest={}){
return{detail,message,target:null,symbols:[],locations:[],excerpt:[],jobs:[],...rest}}var unread=reason=>newFailure({type:"unread"},reason,{isOwnMessage:!0}),shownMessage=({message,isOwnMessage})=>trusted(
isOwnMessage?message.replace(/\.$/,""):code(message)),kindOf=failure=>KIND_OF[failure.detail.type];export{KIND_OF,newFailure,unread,shownMessage,kindOf};
