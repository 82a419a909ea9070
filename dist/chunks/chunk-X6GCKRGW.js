import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{FORMATS,oneOf,parseFailOn,parseSourceDir}from"./chunk-MAOKSG6O.js";import{givenSettings}from"./chunk-TXSB3Q7S.js";import{InputError,messageOf}from"./chunk-EZKISV6C.js";import{parseArgs}from"node:util";var OPTIONS={comment:{type:"string",multiple:!0},log:{type:"string",multiple:!0},"base-log":{type:"string",multiple:!0},diff:{type:"string",multiple:!0},repo:{type:"string"},base:{type:"string"},head:{
type:"string"},worktree:{type:"boolean"},"source-dir":{type:"string"},"cmake-options":{type:"string"},config:{type:"string"},workflow:{type:"string",multiple:!0},artifact:{type:"string",multiple:!0},since:{
type:"string"},timeout:{type:"string"},"bot-login":{type:"string"},"issue-label":{type:"string"},output:{type:"string"},format:{type:"string"},"fail-on":{type:"string",multiple:!0},help:{type:"boolean",
short:"h"},version:{type:"boolean",short:"v"}};function parseCall(argv){let args=argv.flatMap((arg,index)=>argv[index-1]==="--cmake-options"?[]:arg==="--cmake-options"?[`${arg}=${argv[index+1]??""}`]:
[arg]),parsed;try{parsed=parseArgs({args,options:OPTIONS,allowPositionals:!0})}catch(error){throw new InputError(`${messageOf(error).split(/\.(?: |\n)/)[0]}. See --help.`)}let{values:flags,positionals:words}=parsed;
if([flags.log,flags["base-log"],flags.comment,flags.diff,flags.config].flat().filter(file=>file==="-").length>1)throw new InputError('Only one input can be "-", because standard input can be read only\
 once.');if(flags.worktree&&(flags.head??flags.diff)!==void 0)throw new InputError("--worktree takes the change from your files, so you cannot use it with --head or --diff.");if((flags.base??flags.head)!==
void 0&&flags.repo===void 0&&!flags.worktree)throw new InputError("--base and --head need --repo.");return{words,flags,format:oneOf(flags.format??"text",FORMATS,"--format"),failOn:parseFailOn(flags["f\
ail-on"]??[],"--fail-on"),settings:givenSettings(parseSourceDir(flags["source-dir"],"--source-dir"),flags["cmake-options"]??"","--cmake-options")}}function allowOnly({flags},command,allowed){let extra=Object.
keys(flags).find(flag=>flag!=="format"&&!allowed.includes(flag));if(extra)throw new InputError(`--${extra} cannot be used with ${command}. See --help.`)}export{parseCall,allowOnly};
