import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{USAGE}from"./chunk-NFJ4LCQS.js";import{runAndTriage}from"./chunk-EVGWCRQW.js";import"./chunk-LD4STMOZ.js";import"./chunk-FA7TRAUA.js";import"./chunk-NFTO5EQ3.js";import{
NO_COMMAND,parsed,tell,writable}from"./chunk-VFUMMWA5.js";import"./chunk-KWX26PQW.js";import"./chunk-PO72OY6P.js";import{FORMATS,oneOf,parseBudget}from"./chunk-JFBYVNY4.js";import"./chunk-WRE7O2C4.js";
import{InputError,messageOf}from"./chunk-6XRWUKLT.js";import"./chunk-U5TVJYJJ.js";import{writeFileSync}from"node:fs";var OPTIONS={build:{type:"string"},base:{type:"string"},budget:{type:"string",default:"10m"},output:{type:"string"},format:{type:"string",default:"text"},help:{type:"boolean",short:"h"}};async function run(args){
let status=2;try{let end=args.includes("--")?args.indexOf("--"):args.length,[flags,command]=[parsed({args:args.slice(0,end),options:OPTIONS}).values,args.slice(end+1)];if(flags.help)return process.stdout.
write(USAGE),0;if(command.length===0)throw new InputError(NO_COMMAND);let format=oneOf(flags.format,FORMATS,"--format"),output=flags.output===void 0||flags.output==="-"?void 0:writable(flags.output),result=await runAndTriage(
{command,build:flags.build,cwd:process.cwd(),env:process.env,budgetMs:1e3*parseBudget(flags.budget,"--budget"),async base(repository){let{chooseBase}=await import("./choose-base-FDG5A23O.js");return chooseBase(
repository,repository.resolve("HEAD")??"HEAD",flags)},live:!0,leftOut:output?[output]:[],say:tell});status=result.status,result.report&&await present(result.report,format,output)}catch(error){tell(messageOf(
error)),status||=2}return status}async function present(report,format,output){let hasPassed=report.verdict==="passed";if(hasPassed&&!output)return;let{rendered}=await import("./rendered-YB2YIJKH.js");
if(!output)return void process.stdout.write(`
${rendered(report,format,process.stdout)}`);writeFileSync(output,rendered(report,format)),hasPassed||process.stderr.write(`
${rendered(report,"text",process.stderr)}`)}export{run};
