import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{table,toJson}from"./chunk-JQVRPESB.js";import"./chunk-VELSKDJ2.js";import{openClone,resolveRevision}from"./chunk-IYTGDMAH.js";import"./chunk-DYEBGI4Q.js";import{PROJECT_FLAGS,
allowOnly}from"./chunk-VFUMMWA5.js";import{ProjectFiles,SymbolLocator,evaluate,isUnknown,readWholeFile,soleOwner,sourceDirsOf}from"./chunk-XCTXCYEO.js";import{LIMITS,decodeText}from"./chunk-5WK75G5O.js";
import"./chunk-KWX26PQW.js";import"./chunk-PO72OY6P.js";import"./chunk-OWD6MQJG.js";import"./chunk-JFBYVNY4.js";import"./chunk-WRE7O2C4.js";import{InputError,code,trimmedLines,
withoutWorkflowCommands}from"./chunk-6XRWUKLT.js";import"./chunk-JBTSXMSH.js";import"./chunk-U5TVJYJJ.js";async function prepare(call,what){let[command="",...words]=call.words,{flags,settings}=call;if(allowOnly(call,command,[...PROJECT_FLAGS,"head"]),words.length===0)throw new InputError(`${command} needs\
 at least one ${what}, or "-" to read them from standard input.`);if(flags.repo===void 0)throw new InputError(`${command} needs --repo.`);let input=words.includes("-")?decodeText(await readWholeFile("\
-",LIMITS.diffBytes)):"",piped=trimmedLines(input.split(`
`)).filter(Boolean),repository=openClone(flags.repo),files=new ProjectFiles(repository.tree(resolveRevision(repository,flags.head??"HEAD","--head"))),sourceDir=settings.sourceDir??sourceDirsOf(files)[0]??
"",graph=evaluate(files,{sourceDir,platform:"linux",options:settings.options}),[problem="name the folder of the top CMakeLists.txt with --source-dir"]=graph.facts.problems;if(graph.targets.size===0)throw new InputError(
`No CMake target was found: ${problem}.`);return{questions:words.flatMap(word=>word==="-"?piped:[word]),tree:files.tree,graph}}function present({format},answers,header,rows){if(format==="json")return toJson(
answers);let inCode=row=>row.map(cell=>cell.split(", ").map(code).join(", ")),inText=([question,...rest])=>`${question}
  ${rest.join("  ")}`,text=format==="markdown"?table(header,rows.map(inCode)):rows.map(inText).join(`
`);return withoutWorkflowCommands(`${text}
`)}async function which(call){let{questions,tree,graph}=await prepare(call,"symbol"),found=await new SymbolLocator(graph,questions).search(tree),answers=questions.map(symbol=>{let locations=found.get(
symbol),sole=soleOwner(graph,locations),definition=sole?.definition??(locations.definitions.length===1?locations.definitions[0]:void 0),sure=!!sole&&sole.definition.isExact&&!sole.definition.isConditional&&
!sole.source.possible,{file=null,line=null}=definition??{};return{symbol,library:sole?.owner.name??null,file,line,sure}}),rows=answers.map(({symbol,library,file,line,sure})=>[symbol,library?`${library}${sure?
"":" (unsure)"}`:"unknown",file?`${file}:${line}`:"no single definition found"]);return present(call,answers,["Symbol","Library","Definition"],rows)}async function links(call){let{questions,graph}=await prepare(
call,"target"),answers=questions.map(name=>{let target=graph.find(name),routes=[...target?graph.closureOf(target).values():[]].filter(route=>!route.isMerged&&!isUnknown(route.name)&&!route.name.startsWith(
"-")),namesOf=some=>some.map(route=>route.name).sort();return{target:name,links:target?namesOf(routes):null,possible:namesOf(routes.filter(each=>each.possible))}}),rows=answers.map(({target,links:names,
possible})=>{let marked=names?.map(name=>possible.includes(name)?`${name}?`:name);return[target,marked?marked.join(", ")||"nothing":"no such target"]});return present(call,answers,["Target","Links"],rows)}export{links,which};
