import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{openClone,resolveRevision}from"./chunk-A5EQEZCN.js";import{allowOnly}from"./chunk-X6GCKRGW.js";import"./chunk-LMS7LYDF.js";import"./chunk-LWCMX72P.js";import"./chunk-B7AESJBB.js";
import{readWholeFile}from"./chunk-NK54LUH3.js";import"./chunk-6HQIA4QI.js";import{ProjectFiles,evaluate,isUnknown,newLocator,soleOwner,sourceDirsOf}from"./chunk-AQ6PMBGS.js";import"./chunk-JXR3HPAE.js";
import"./chunk-6RWNU5P4.js";import{table,toJson}from"./chunk-YVKALGQL.js";import"./chunk-MAOKSG6O.js";import"./chunk-JJTFWHPQ.js";import"./chunk-B3WEMG6K.js";import"./chunk-TXSB3Q7S.js";
import"./chunk-FQQN7ZTS.js";import{LIMITS,decodeText}from"./chunk-JIZHHUQB.js";import"./chunk-SESBXCYJ.js";import"./chunk-PO72OY6P.js";import"./chunk-OWD6MQJG.js";import"./chunk-MJ7X4NMZ.js";
import"./chunk-6QEVNSHT.js";import{InputError}from"./chunk-EZKISV6C.js";import"./chunk-ROKBE74I.js";import{code,withoutWorkflowCommands}from"./chunk-KCBIEK5R.js";import"./chunk-U5TVJYJJ.js";async function prepare(call,what){let[command="",...words]=call.words,{flags,settings}=call;if(allowOnly(call,command,["repo","head","source-dir","cmake-options"]),words.length===0)throw new InputError(
`${command} needs at least one ${what}, or "-" to read them from standard input.`);if(flags.repo===void 0)throw new InputError(`${command} needs --repo.`);let piped=words.includes("-")?decodeText(await readWholeFile(
"-",LIMITS.diffBytes)).split(`
`).map(line=>line.trim()).filter(Boolean):[],repository=openClone(flags.repo),files=new ProjectFiles(repository.tree(resolveRevision(repository,flags.head??"HEAD","--head"))),sourceDir=settings.sourceDir??
sourceDirsOf(files)[0]??"",graph=evaluate(files,{sourceDir,platform:"linux",options:settings.options});if(graph.targets.size===0)throw new InputError(`No CMake target was found: ${graph.facts.problems[0]??
"name the folder of the top CMakeLists.txt with --source-dir"}.`);return{questions:words.flatMap(word=>word==="-"?piped:[word]),tree:files.tree,graph}}function present({format},answers,header,rows){if(format===
"json")return toJson(answers);let text=format==="markdown"?table(header,rows.map(row=>row.map(cell=>cell.split(", ").map(code).join(", ")))):rows.map(([question,...rest])=>`${question}
  ${rest.join("  ")}`).join(`
`);return withoutWorkflowCommands(`${text}
`)}async function which(call){let{questions,tree,graph}=await prepare(call,"symbol"),found=await newLocator(graph,questions).search(tree),answers=questions.map(symbol=>{let locations=found.get(symbol),
sole=soleOwner(graph,locations),definition=sole?.definition??(locations.definitions.length===1?locations.definitions[0]:void 0),sure=!!(sole&&sole.definition.isExact&&!sole.definition.isConditional&&!sole.
owner.source.possible);return{symbol,library:sole?.owner.target.name??null,file:definition?.file??null,line:definition?.line??null,sure}}),rows=answers.map(({symbol,library,file,line,sure})=>[symbol,library?
`${library}${sure?"":" (unsure)"}`:"unknown",file?`${file}:${line}`:"no single definition found"]);return present(call,answers,["Symbol","Library","Definition"],rows)}async function links(call){let{questions,
graph}=await prepare(call,"target"),answers=questions.map(name=>{let target=graph.find(name),routes=target&&[...graph.closureOf(target).values()].filter(route=>!route.isMerged&&!isUnknown(route.name)&&
!route.name.startsWith("-"));return{target:name,links:routes?.map(route=>route.name).sort()??null,possible:routes?.filter(route=>route.possible).map(route=>route.name).sort()??[]}}),rows=answers.map(({
target,links:names,possible})=>[target,names?names.map(name=>possible.includes(name)?`${name}?`:name).join(", ")||"nothing":"no such target"]);return present(call,answers,["Target","Links"],rows)}export{links,which};
