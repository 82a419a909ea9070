import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{contentId,copy,escaped,foldersAbove,hasRealFolders,isBinary,isEmptyFolder,move,nameBeside,partialOf,readRecord,startOf,statOf,writeRecord}from"./chunk-SSYVBGVN.js";import{HEARTBEAT_MS,heartbeat}from"./chunk-AI7YHXM5.js";
import{filesOfOwnOutput}from"./chunk-75X4QYKL.js";import{WorkTreeCommit,cloneAt,quoted,statusOf,submodulesOf}from"./chunk-NZCKNHF5.js";import{RAW_DIFF,Repository,isLockFile}from"./chunk-JB4XZDXD.js";
import{groupBy,unique}from"./chunk-PO72OY6P.js";import{orUndefined,runGit}from"./chunk-JESIYNAI.js";import{ExplainedError,baseName,count,folderOf,isWithin,listOf,orNothing,say}from"./chunk-I4VVMWLA.js";
import"./chunk-U5TVJYJJ.js";import fs6 from"node:fs";import path6 from"node:path";import fs2 from"node:fs";import path2 from"node:path";import fs from"node:fs";import path from"node:path";function stampOf(stat,isIgnored){let{size,mode,mtimeMs:mtime,ctimeMs:ctime,birthtimeMs:birth,ino:inode}=stat;return{size,mode,mtime,ctime,birth,inode,isIgnored}}var isSameStamp=(a,b)=>a.size===b.size&&
a.mode===b.mode&&Math.abs(a.mtime-b.mtime)<.01;function survey(top){let[files,folders]=[new Map,new Set],[ignored,untracked]=[new Set,new Set],visit=(name,isWithinIgnored)=>{let[stat,isIgnored]=[statOf(
path.join(top,name)),isWithinIgnored||ignored.has(name)];if((stat?.isFile()||stat?.isSymbolicLink())&&files.set(name,stampOf(stat,isIgnored)),!stat?.isDirectory())return;let children=orNothing(()=>fs.
readdirSync(path.join(top,name)))??[];if(!(children.includes(".git")&&(!isIgnored||statOf(path.join(top,name,".git"))?.isFile()))){folders.add(name);for(let child of children)visit(`${name}/${child}`,
isIgnored)}},list=(clone,prefix)=>{let names=(...options)=>runGit(clone.directory,["ls-files","-z","--others","--directory",...options]).toString().split("\0").filter(Boolean).map(name=>prefix+name.replace(
/\/$/,""));for(let name of names("--ignored","--exclude-standard"))ignored.add(name);for(let name of names())untracked.add(name),visit(name,foldersAbove(name).some(folder=>ignored.has(folder)));for(let[
folder,submodule]of submodulesOf(clone))list(submodule,`${prefix}${folder}/`)};return list(new Repository(top),""),{files,folders,untrackedFolderOf:name=>foldersAbove(name).find(folder=>ignored.has(folder))??
foldersAbove(name).find(folder=>untracked.has(folder))}}var MOST_COPIED={bytes:512<<20,files:2e4},BUILD_FOLDER_SIGNS=new Set(["CMakeCache.txt","build.ninja","CACHEDIR.TAG","pyvenv.cfg","config.status"]),INSTALLED=/(?:^|\/)(?:node_modules|site-packages)\//,
CACHE_FOLDER=/(?:^|\/)(?:__pycache__|node_modules|CMakeFiles|\.\w+_cache)\//,Outputs=class _Outputs{constructor(place,saved,isSource){this.place=place;this.saved=saved;this.isSource=isSource;this.#files=
new Map(saved.files),this.#slots=new Map(saved.files.map(([name],slot)=>[name,slot])),this.#folders=new Set(saved.folders),this.#areas=new Set(saved.areas)}place;saved;isSource;#files;#slots;#folders;#areas;#until=1/0;static record(place,found,{
since,isUnattended},isSource){let files=[...found.files].filter(([name])=>!isSource(name)),areas=files.flatMap(([name,{ctime,isIgnored}])=>BUILD_FOLDER_SIGNS.has(baseName(name))&&found.untrackedFolderOf(
name)?[folderOf(name)]:ctime>=since&&isIgnored?found.untrackedFolderOf(name)??[]:[]),saved={files,folders:[...found.folders],areas:unique(areas),since,isUnattended},outputs=new _Outputs(place,saved,isSource);
return writeRecord(recordIn(place),saved),outputs.#backUp(),outputs}static load(place,until,isSource){let saved=readRecord(recordIn(place)),outputs=saved&&new _Outputs(place,saved,isSource);return outputs&&
(outputs.#until=until),outputs}isOutput(name,isIgnored=this.#files.get(name)?.isIgnored){return(statOf(this.#at(name))?.mtimeMs??0)>this.#until?!1:this.saved.isUnattended||CACHE_FOLDER.test(name)||(this.#files.
get(name)?.ctime??0)>=this.saved.since||foldersAbove(name).some(folder=>this.#areas.has(folder))?!0:isIgnored?this.#isInNewFolder(name)||isBinary(this.#at(name)):!1}written(since=this.saved.since){return[
...survey(this.place.top).files].flatMap(([name,now])=>{let before=this.#files.get(name),{ctime,birth}=before&&isSameStamp(before,now)?before:now;return ctime<since||this.isSource(name)?[]:[{path:name,
isIgnored:now.isIgnored,isNew:(before?.birth??birth)>=since}]})}setAside(names){let wanted=new Set(names),isWanted=name=>[...foldersAbove(name),name].some(each=>wanted.has(each)),found=survey(this.place.
top);for(let[name,now]of found.files){if(!isWanted(name)||this.isSource(name))continue;let before=this.#files.get(name),isUnchanged=before!==void 0&&isSameStamp(before,now);!isUnchanged&&!this.isOutput(
name,now.isIgnored)&&!this.#isAside(name)||(before&&fs2.writeFileSync(`${this.#backup(name)}.aside`,""),isUnchanged?(this.#hasBackup(name)||move(this.#at(name),this.#backup(name)),fs2.rmSync(this.#at(
name),{force:!0})):this.discard(name,now.isIgnored))}this.#removeEmptyFolders(found,folder=>names.some(name=>isWithin(folder,name)))}reset(only,isLast=!1){let found=survey(this.place.top),[left,lost]=[
[],[]],attempt=(name,failed,step)=>{try{step()}catch(error){if(!isLast)throw error;failed.push(name)}};for(let[name,now]of found.files){let before=this.#files.get(name);!only(name)||this.isSource(name)||
before&&isSameStamp(before,now)||attempt(name,left,()=>{!this.isOutput(name,now.isIgnored)&&!this.#isAside(name)||before&&!this.#hasBackup(name)&&!isBinary(this.#at(name))?left.push(name):this.discard(
name,now.isIgnored)})}attempt("",[],()=>this.#removeEmptyFolders(found,folder=>!this.#folders.has(folder)&&only(folder)));for(let name of this.#files.keys()){if(!only(name)||this.isSource(name)||statOf(
this.#at(name)))continue;let putBack=()=>this.#hasBackup(name)&&this.#makeFolders(name)?(isLast?move:copy)(this.#backup(name),this.#at(name)):lost.push(name);this.#isAside(name)?putBack():attempt(name,
lost,putBack),fs2.rmSync(`${this.#backup(name)}.aside`,{force:!0})}if(isLast){for(let folder of this.#folders)statOf(this.#at(folder))||attempt(folder,lost,()=>this.#makeFolders(`${folder}/.`));left.length>
0&&this.place.say(say`Written during the experiment, and left as it is: ${listOf(left)}.`),lost.length>0&&this.place.say(say`The experiment replaced build outputs that are now missing. Build again to get ${listOf(
lost)}.`)}}#isInNewFolder(name){let birth=statOf(this.#at(folderOf(name)))?.birthtimeMs??0;return!this.#files.has(name)&&!this.#folders.has(folderOf(name))&&birth>=this.saved.since}discard(name,isIgnored=!1){
let isInArea=CACHE_FOLDER.test(name)||foldersAbove(name).some(folder=>this.#areas.has(folder));if(!(!this.saved.isUnattended&&!isInArea&&!isBinary(this.#at(name)))||isIgnored&&!this.#files.has(name))return fs2.
unlinkSync(this.#at(name));let kept=path2.join(replacedIn(this.place),name);fs2.mkdirSync(path2.dirname(kept),{recursive:!0}),move(this.#at(name),kept)}#backUp(){fs2.mkdirSync(path2.join(this.place.store,
"outputs"));let rank=([name,{ctime}])=>INSTALLED.test(name)?2:+(ctime<this.saved.since&&!this.isOutput(name)),files=[...this.#files].map(file=>({name:file[0],size:file[1].size,rank:rank(file)})),{bavail,
bsize}=fs2.statfsSync(this.place.store),[bytes,count2]=[Math.min(MOST_COPIED.bytes,bavail*bsize/4),MOST_COPIED.files];for(let{name,size,rank:rank2}of files.sort((a,b)=>a.rank-b.rank||a.size-b.size))try{
rank2===0&&(bytes-=size)>=0&&count2-- >0?copy(this.#at(name),this.#backup(name)):fs2.linkSync(this.#at(name),this.#backup(name))}catch{}}#removeEmptyFolders(found,isWanted){for(let folder of[...found.
folders].sort((a,b)=>b.length-a.length))isWanted(folder)&&!this.isSource(folder)&&isEmptyFolder(this.#at(folder))&&fs2.rmdirSync(this.#at(folder))}#makeFolders(name){for(let folder of foldersAbove(name))
!statOf(this.#at(folder))&&hasRealFolders(this.place.top,folder)&&fs2.mkdirSync(this.#at(folder));return hasRealFolders(this.place.top,name)}#hasBackup(name){let[before,stat]=[this.#files.get(name),statOf(
this.#backup(name))];return before!==void 0&&stat!==void 0&&isSameStamp(before,stampOf(stat,before.isIgnored))}#isAside(name){return fs2.existsSync(`${this.#backup(name)}.aside`)}#backup(name){return path2.
join(this.place.store,"outputs",String(this.#slots.get(name)))}#at(name){return path2.join(this.place.top,name)}},recordIn=({store})=>path2.join(store,"outputs.json"),replacedIn=({store})=>`${store}-r\
eplaced`;import fs3 from"node:fs";import path3 from"node:path";var SUBMODULE="160000",isFile=({mode})=>mode!=="000000"&&mode!==SUBMODULE,OWN_INDEX={"core.splitIndex":"false","core.sparseCheckout":"false","index.sparse":"false"};function stage(clone,objects,commits,folder){
let staged=new Map,entries=new Map,files=fs3.mkdtempSync(path3.join(folder,"files-"));for(let{name,before,after}of differences(objects,commits)){if(name.split(/[\\/]/).some(part=>/^\.(?:\.|git)$/i.test(
part))||name.includes("\uFFFD"))throw new ExplainedError(say`a file named ${name} cannot be written`);if(before.mode===SUBMODULE||after.mode===SUBMODULE)for(let[inner,file]of stageSubmodule(clone,objects,
name,[before,after],folder))staged.set(`${name}/${inner}`,file);isFile(before)&&isFile(after)&&!statOf(path3.join(clone.directory,name))||(isFile(after)?(entries.set(name,`${after.mode} ${after.id}	${name}\
\0`),staged.set(name,path3.join(files,name))):isFile(before)&&staged.set(name,null))}if(entries.size===0)return staged;let env={GIT_INDEX_FILE:`${files}.index`,GIT_ALTERNATE_OBJECT_DIRECTORIES:JSON.stringify(
path3.join(objects.gitDirectory,"objects"))},git=(args,input)=>runGit(clone.directory,args,{env,config:OWN_INDEX,input});return[...staged.keys()].some(name=>baseName(name)===".gitattributes")?(env.GIT_WORK_TREE=
files,git(["read-tree",commits[1]])):git(["update-index","-z","--index-info"],[...entries.values()].join("")),git(["checkout-index",`--prefix=${files}/`,"-z","--stdin"],[...entries.keys()].join("\0")),
staged}function stageSubmodule(clone,objects,name,versions,folder){let submodule=cloneAt(clone,name);if(!submodule&&versions[0].mode===SUBMODULE)return new Map;let[from="",to=""]=versions.map(({mode,id})=>mode===
SUBMODULE?id:objects.emptyTree),holder=orUndefined(()=>runGit(objects.directory,["cat-file","-e",to]))&&submodule;if(!holder)throw new ExplainedError(say`this clone lacks commit ${to.slice(0,12)} of the submodule ${name}`);
return stage(holder,objects,[from,to],folder)}function differences(objects,commits){return[...runGit(objects.directory,[...RAW_DIFF,...commits]).toString().matchAll(/:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]+)\0/g)].
map(([,oldMode="",newMode="",oldId="",newId="",name=""])=>({name,before:{mode:oldMode,id:oldId},after:{mode:newMode,id:newId}}))}import fs4 from"node:fs";import path4 from"node:path";import{setTimeout as sleep}from"node:timers/promises";var FOLDER="folder",Swap=class{constructor(place,written){this.place=place;this.written=written;this.#journal=path4.join(place.store,"journal.json");let journal=readRecord(this.#journal);this.#entries=
new Map(journal?.entries),this.#second=journal?.second??0}place;written;#entries;#journal;#second;#slots=0;get paths(){return[...this.#entries.keys()]}has(name){return this.#entries.has(name)}edited(){
return this.paths.filter(name=>this.#isEdited(name))}async apply(staged){let wanted=new Map([...staged].map(([name,file])=>[name,file&&contentId(file)])),isInPlace=name=>{let[file,stat]=[staged.get(name),
this.#stat(name)];return file===void 0||!this.has(name)?!1:file===null?!stat||stat.isDirectory():stat?.mode===fs4.lstatSync(file).mode&&this.#idAt(name)===wanted.get(name)},files=this.paths.filter(name=>!this.#entries.
get(name)?.placed.includes(FOLDER)||staged.has(name)),changing=unique([...files,...staged.keys()]).filter(name=>!isInPlace(name));if(changing.length===0)return[];await this.#awaitNewSecond(changing);let edited=this.
edited();if(edited.length>0)throw new ExplainedError(say`${listOf(edited)} was edited during the experiment`);let times=new Map(this.paths.filter(isInPlace).map(name=>[name,this.#stat(name)?.mtimeMs])),
now=this.#now();return this.#undo(now),this.#write(staged,wanted,name=>times.get(name)??now),changing}async restore(){this.#entries.size!==0&&(await this.#awaitNewSecond(this.paths),this.#undo(this.#now()))}#write(staged,ids,timeOf){
let written=[...staged].flatMap(([name,file])=>file?[{name,file}]:[]),needed=new Set(written.flatMap(({name})=>foldersAbove(name))),leaving=this.#leaving(staged,needed),[twins]=[...groupBy(leaving,name=>`${name.
toLowerCase()} ${this.#stat(name)?.ino}`).values()].filter(({length})=>length>1);if(twins)throw new ExplainedError(say`${listOf(twins)} differ only in case`);let plan=new Map,slot=()=>String(this.#slots++);
for(let name of leaving)plan.set(name,{slot:slot(),placed:this.#stat(name)?.isDirectory()?[FOLDER]:[]});let place=(name,id)=>{plan.set(name,{...plan.get(name),placed:[...plan.get(name)?.placed??[],id]})},
made=[...needed].filter(folder=>!this.#stat(folder)?.isDirectory());for(let folder of made)place(folder,FOLDER);for(let{name}of written)place(name,ids.get(name)??"");if(plan.size!==0){writeRecord(this.#journal,
{entries:[...plan],second:this.#second});for(let[name,entry]of plan)this.#entries.set(name,entry);for(let name of leaving)move(this.#at(name),this.#saved(name)??"");for(let folder of made)fs4.mkdirSync(
this.#at(folder));for(let{name,file}of written)fs4.lutimesSync(file,timeOf(name)/1e3,timeOf(name)/1e3),move(file,this.#at(name))}}#leaving(staged,needed){let within=name=>this.#stat(name)?.isDirectory()?
[name,...fs4.readdirSync(this.#at(name)).flatMap(child=>within(`${name}/${child}`))]:[name],leaving=new Set([...[...staged].flatMap(([name,file])=>file?within(name):this.#stat(name)?.isDirectory()?[]:
[name]),...[...needed].filter(folder=>!this.#stat(folder)?.isDirectory())]);for(let name of leaving)this.#stat(name)||leaving.delete(name);for(let folder of deepestFirst(unique([...leaving].flatMap(foldersAbove))))
fs4.readdirSync(this.#at(folder)).every(child=>leaving.has(`${folder}/${child}`))&&!needed.has(folder)&&leaving.add(folder);return deepestFirst([...leaving])}#undo(now){let names=deepestFirst(this.paths);
for(let name of names)hasRealFolders(this.place.top,name)&&fs4.rmSync(partialOf(this.#at(name)),{force:!0}),!(this.#isOriginal(name)||!this.#stat(name))&&(this.#stat(name)?.isDirectory()?this.#removeFolder(
name):this.#isPlaced(name)?fs4.unlinkSync(this.#at(name)):this.written.isOutput(name)&&this.written.discard(name));for(let name of names.toReversed()){let saved=this.#saved(name);!saved||!statOf(saved)||
(statOf(saved)?.isDirectory()||fs4.lutimesSync(saved,now/1e3,now/1e3),this.#putBack(name,saved))}fs4.rmSync(this.#journal,{force:!0}),this.#entries.clear()}#removeFolder(name){if(!this.#entries.get(name)?.
placed.includes(FOLDER))return;let clear=inner=>{if(this.#stat(inner)?.isDirectory()){for(let child of fs4.readdirSync(this.#at(inner)))clear(`${inner}/${child}`);isEmptyFolder(this.#at(inner))&&fs4.rmdirSync(
this.#at(inner))}else this.written.isOutput(inner)&&this.written.discard(inner)};clear(name)}#putBack(name,saved){let isFolder=statOf(saved)?.isDirectory();for(let folder of[...foldersAbove(name),name]){
let stat=this.#stat(folder);stat&&stat.isDirectory()!==(folder!==name||isFolder)&&this.#moveOutOfTheWay(folder),folder!==name&&fs4.mkdirSync(this.#at(folder),{recursive:!0})}if(!this.#stat(name))return move(
saved,this.#at(name));if(isFolder||contentId(saved)===this.#idAt(name))return fs4.rmSync(saved,{recursive:!0});let beside=nameBeside(this.#at(name),"before-experiment");move(saved,beside),this.place.say(
say`${name} was edited during the experiment, while it held another version, and is left as it is. Your earlier version is ${path4.relative(this.place.top,beside)}.`)}#moveOutOfTheWay(name){let beside=nameBeside(
this.#at(name),"during-experiment");fs4.renameSync(this.#at(name),beside),this.place.say(say`${name} was written during the experiment, and is now ${path4.relative(this.place.top,beside)}.`)}#isOriginal(name){
let saved=this.#saved(name);return saved!==void 0&&!statOf(saved)}#isEdited(name){let stat=this.#stat(name);return!stat||stat.isDirectory()||this.#isOriginal(name)?!1:!this.#isPlaced(name)&&!this.written.
isOutput(name)}#isPlaced(name){return this.#entries.get(name)?.placed.includes(this.#idAt(name))??!1}async#awaitNewSecond(names){let seconds=names.flatMap(name=>[this.#stat(name),statOf(this.#saved(name)??
"")]).map(stat=>stat?.isFile()?secondOf(stat.mtimeMs):0),now=secondOf(Date.now());if(process.platform==="darwin"||this.#second===now||seconds.includes(now))for(;secondOf(Date.now())===now;)await sleep(
1001-Date.now()%1e3)}#now(){let now=Date.now();return this.#second=secondOf(now),now}#saved(name){let slot=this.#entries.get(name)?.slot;return slot&&path4.join(this.place.store,`original-${slot}`)}#at(name){
return path4.join(this.place.top,name)}#stat(name){return hasRealFolders(this.place.top,name)?statOf(this.#at(name)):void 0}#idAt(name){return contentId(this.#at(name))}},secondOf=milliseconds=>Math.floor(
milliseconds/1e3),deepestFirst=names=>names.toSorted((a,b)=>b.length-a.length);import fs5 from"node:fs";import path5 from"node:path";var NOTICE=/@generated|\bdo not (?:edit|modify)\b|\b(?:auto-?|automatically )generated\b/i,NOTICE_WITHIN=500;function isGenerated(clone,name){let file=path5.join(clone.directory,name);if(!statOf(file)?.
isFile())return!1;if(isLockFile(name)||NOTICE.test(startOf(file,NOTICE_WITHIN).toString()))return!0;let rules=["grep","-hE","-A1","-e",`^([^[:space:]:=#]*/)?${escaped(baseName(name))} *:([^=]|$)`];return/^\t/m.
test(clone.answer([...rules,"--","*[Mm]akefile","*.mk"])??"")}var TrackedFiles=class{constructor(source,store,isCovered,discard){this.source=source;this.isCovered=isCovered;this.discard=discard;for(let[
index,name]of this.differing().entries()){let stat=statOf(this.#at(name)),backup=stat?.isFile()&&isCovered(name)?path5.join(store,`tracked-${index}`):void 0;backup&&copy(this.#at(name),backup),this.#changed.
set(name,stat?backup:null)}}source;isCovered;discard;#changed=new Map;differing(){return statusOf(this.source,"no").flatMap(({path:name})=>statOf(this.#at(name))?.isDirectory()?[]:name)}checkOut(names){
let input=names.map(name=>`${name}\0`).join("");input&&runGit(this.source.directory,["checkout-index","--force","-z","--stdin"],{input})}reset(only){let isWanted=name=>only(name)&&this.isCovered(name),
written=this.differing().filter(name=>!this.#changed.has(name)&&isWanted(name));for(let name of written)statOf(this.#at(name))&&this.discard(name);this.checkOut(written);for(let[name,backup]of this.#changed){
let file=this.#at(name);if(backup===void 0||!hasRealFolders(this.source.directory,name))continue;let stat=statOf(file);stat?.isDirectory()||(stat&&contentId(file))===(backup?contentId(backup):void 0)||
isWanted(name)&&(stat&&this.discard(name),backup&&(copy(backup,file),fs5.utimesSync(file,new Date,new Date)))}}#at(name){return path5.join(this.source.directory,name)}};var Checkout=class{constructor(place,since,{leftOut=[],isUnattended=!1}){this.place=place;this.since=since;this.top=place.top,this.#isUnattended=isUnattended,this.source=new Repository(place.top);let committed=this.
source.resolve("HEAD");if(!committed)throw new ExplainedError(say`this repository has no commit yet`);fs6.rmSync(replacedIn(place),{recursive:!0,force:!0}),fs6.mkdirSync(place.store,{mode:448});try{let found=survey(
place.top),logs=filesOfOwnOutput(),ours=[...found.files].flatMap(([name,{inode}])=>logs.has(inode)?[name]:[]),made=[...found.files].flatMap(([name,{birth,isIgnored}])=>!isIgnored&&birth>=since?[name]:
[]),skipped=[...leftOut,...[...ours,...made].map(name=>path6.join(place.top,name))],recorded=new WorkTreeCommit(this.source,committed,place.store,skipped,isUnattended);this.repository=recorded.repository,
this.head=recorded.commit,this.followHistory(),this.#newSources=recorded.added.map(file=>relative(place,file));let untouchable=new Set([...this.#newSources,...ours,...leftOut.map(file=>relative(place,
file))]);this.#swap=new Swap(place,{isOutput:name=>this.#rewritten.has(name)||this.#outputs.isOutput(name)||isGenerated(this.source,name),discard:name=>this.#outputs.discard(name)});let isSource=name=>untouchable.
has(name)||this.#swap.has(name);this.#outputs=Outputs.record(place,found,{since,isUnattended},isSource),this.#tracked=new TrackedFiles(this.source,place.store,name=>isUnattended||isGenerated(this.source,
name),name=>this.#outputs.discard(name))}catch(error){throw removeStore(place),error}this.#heartbeat=heartbeat(()=>place.store)}place;since;top;source;repository;head;#swap;#outputs;#tracked;#isUnattended;#started=Date.
now();#heartbeat;#newSources;#touched=new Map;#rewritten=new Set;followHistory(){let ends=path6.join(this.source.commonDirectory,"shallow");fs6.existsSync(ends)&&fs6.copyFileSync(ends,path6.join(this.
repository.gitDirectory,"shallow"))}async put(commit,signal){if(signal?.aborted)throw new ExplainedError(say`the experiment was stopped`);let folder=fs6.mkdtempSync(path6.join(this.place.store,"staged\
-"));try{let before=this.#swap.paths,staged=stage(this.source,this.repository,[this.head,commit],folder);for(let name of staged.keys()){let written=this.#touched.has(name)?0:statOf(path6.join(this.top,
name))?.ctimeMs??0;written>=this.since&&written<=this.#started&&this.#rewritten.add(name)}let changed=await this.#swap.apply(staged);for(let name of[...before,...changed])this.#touched.set(name,Date.now());
return changed}finally{fs6.rmSync(folder,{recursive:!0,force:!0})}}commitWith(parent,edits){let entryOf=(commit,name)=>this.repository.answer(["ls-tree",commit,"--",`:(literal)${name}`])?.split(/\s/,3)??
[],[removals,additions]=[[],[]];for(let[name,edit]of edits){if(Buffer.isBuffer(edit)){let mode2=[parent,this.head].map(commit=>entryOf(commit,name)[0]).find(each=>each?.startsWith("100"))??"100644";additions.
push(`M ${mode2} inline ${quoted(name)}
data ${edit.length}
`,edit,`
`);continue}let[mode,type,id]=edit?entryOf(edit.from,name):[];id&&type!=="tree"?additions.push(`M ${mode} ${id} ${quoted(name)}
`):removals.push(`D ${quoted(name)}
`)}let parts=[`commit refs/trial
mark :1
committer premerge-triage <> 0 +0000
data 0
from ${parent}
`,...removals,...additions,`
get-mark :1
`],call={input:Buffer.concat(parts.map(part=>Buffer.from(part))),config:{"fastimport.unpackLimit":"0"}};return runGit(this.repository.directory,["fast-import","--quiet","--force"],call).toString().trim()}written(since){
return this.#outputs.written(since)}writtenByTheJob(){return this.#isUnattended?this.#tracked.differing().filter(name=>!this.#swap.has(name)):[]}contentOf(commit,file){return[...this.repository.tree(commit).
read([file])][0]?.[1]}wordsInSources(words){return this.wordsIn([".",":!*.md",":!*.rst",":!.github",":!.*.yml",":!.circleci"],words)}wordsIn(pathspecs,words){let call={input:words.filter(word=>!word.includes(
`
`)).join(`
`)},found=call.input&&orUndefined(()=>runGit(this.top,["grep","-hoIFw","-f","-","--",...pathspecs],call));return new Set(found?.toString().split(`
`))}setAside(paths){this.#outputs.setAside(paths);let wanted=new Set(paths);this.#tracked.checkOut(this.writtenByTheJob().filter(name=>wanted.has(name)))}resetOutputs(only=()=>!0){this.#outputs.reset(
only),this.#isUnattended&&this.#tracked.reset(name=>only(name)&&!this.#swap.has(name))}edited(){let others=[...this.#tracked.differing(),...this.#newSources].filter(name=>{let written=statOf(path6.join(
this.top,name))?.mtimeMs??0;return!this.#swap.has(name)&&written>(this.#touched.get(name)??this.#started)+1&&written<=Date.now()});return unique([...this.#swap.edited(),...others.filter(name=>!isGenerated(
this.source,name))])}async restore(){clearInterval(this.#heartbeat);let edited=this.#isUnattended?[]:orUndefined(()=>this.edited())??[],unswapped=edited.filter(name=>!this.#swap.has(name));await this.#swap.
restore(),edited.length===0&&this.#tracked.reset(()=>!0),await restore(this.place,this.#swap,this.#outputs),unswapped.length>0&&this.place.say(say`Edited during the experiment, and left as it is: ${listOf(
unswapped)}.`)}};async function recover(place){let lastAlive=statOf(place.store)?.mtimeMs;if(lastAlive===void 0)return;let swap=new Swap(place,{isOutput:name=>outputs?.isOutput(name)??!1,discard:name=>outputs?.
discard(name)}),outputs=Outputs.load(place,lastAlive+2*HEARTBEAT_MS,name=>swap.has(name)),{length}=swap.paths;await restore(place,swap,outputs),place.say(length>0?say`An earlier call was killed during an experiment. Your files (${count(
length,"path")}) have been put back.`:say`An earlier call was killed during an experiment. Your work tree has been put back as it was.`)}async function restore(place,swap,outputs){await swap.restore(),
outputs?.reset(()=>!0,!0),removeStore(place),fs6.existsSync(replacedIn(place))&&place.say(say`Files that the runs rewrote are as the first run left them. If you edited one meanwhile, your version is in ${replacedIn(
place)}.`)}function removeStore({store}){fs6.rmSync(path6.join(store,"outputs.json"),{force:!0}),fs6.rmSync(store,{recursive:!0,force:!0,maxRetries:3})}var relative=({top},file)=>path6.relative(top,file).
split(path6.sep).join("/");export{Checkout,recover};
