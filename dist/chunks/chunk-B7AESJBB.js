import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{InputError}from"./chunk-EZKISV6C.js";import{count,say}from"./chunk-KCBIEK5R.js";var USUAL_DEFAULTS=["main","master","trunk"],Branches=class{constructor(repository,revision){this.repository=repository;this.#all=this.#list(["refs/heads","refs/remotes"]),this.current=this.#named(revision);
let upstream=this.#all.find(({ref})=>ref===this.current?.upstreamRef);this.upstream=upstream&&!this.#isOwn(upstream)?upstream:void 0}repository;current;upstream;#all;get hasRemotes(){return this.#all.
some(({remote})=>remote)}possibleBases(){let locals=this.#all.filter(({remote})=>!remote),ofRemotes=[...new Set(["upstream","origin",...this.#all.flatMap(({remote})=>remote??[])])].flatMap(remote=>this.#defaultsOf(
remote)),names=[...USUAL_DEFAULTS,this.repository.answer(["config","init.defaultBranch"])],ofClone=locals.filter(({shortName})=>ofRemotes.length>0?ofRemotes.some(branch=>branch.shortName===shortName):
names.includes(shortName)),found=[...new Set([...this.upstream?[this.upstream]:[],...ofRemotes,...ofClone])];if(found.length>0||this.hasRemotes||this.repository.isShallow)return found;if(locals.length===
1)return locals;let ofBareClone=this.repository.hasWorkTree?void 0:this.#named("HEAD");return ofBareClone&&ofBareClone!==this.current?[ofBareClone]:[]}othersWith(first,head){let filter=this.current&&!this.
current.remote?[]:[`--no-contains=${head}`],bases=this.possibleBases().map(({ref})=>ref);return this.#list([`--contains=${first}`,...filter,"refs/remotes"]).filter(branch=>!branch.target&&!bases.includes(
branch.ref)&&!this.#isOwn(branch))}#defaultsOf(remote){let branches=this.#all.filter(branch=>branch.remote===remote&&!branch.target),usual=branches.filter(({shortName})=>USUAL_DEFAULTS.includes(shortName)),
target=this.#all.find(({ref})=>ref===`refs/remotes/${remote}/HEAD`)?.target,announced=branches.find(({ref})=>ref===target);if(!announced)return usual;let address=this.repository.answer(["config",`remo\
te.${remote}.url`])??"";return/^(?:file:|[/.]|[A-Z]:[\\/])/i.test(address)&&!/[^/\\]\.git\/?$/.test(address)&&!usual.includes(announced)&&this.#isOwn(announced)&&(usual.length>0||this.repository.isShallow)?
usual:[announced]}#isOwn({ref,remote,shortName}){return remote?shortName===this.current?.shortName?!0:this.repository.answer(["log","--walk-reflogs","--no-show-signature","--format=%gs",ref,"--"])?.split(
`
`).at(-1)==="update by push":!1}#named(revision){let name=this.repository.answer(["rev-parse","--symbolic-full-name","--verify","--end-of-options",revision]);return this.#all.find(({ref})=>ref===name)}#list(selection){
return(this.repository.answer(["for-each-ref","--format=%(refname) %(objectname) %(symref) %(upstream)",...selection])?.split(`
`)??[]).map(line=>{let[ref="",tip="",target="",upstreamRef=""]=line.split(" "),name=ref.replace(/^refs\/\w+\//,""),remote=/^refs\/remotes\/([^/]+)\//.exec(ref)?.[1];return{ref,name,shortName:remote?name.
slice(remote.length+1):name,remote,tip,target,upstreamRef}})}};function chooseBase(repository,head,named={}){if(named.base!==void 0){let tip=repository.resolve(named.base);if(!tip)throw new InputError(`--base "${named.base}" is not a commit of ${repository.directory}\
.`);let commit2=repository.mergeBase(tip,head),note2=commit2?describe(repository,named.base,commit2,head):say`The base is ${named.base} at ${tip.slice(0,7)}. This clone does not show where the change left it, so every difference from it counts as the change.`;
return{commit:commit2??tip,tip,note:note2}}let{branch,commit}=new BaseSearch(repository,head,new Branches(repository,named.head??"HEAD")).fork(),note=`${describe(repository,branch.name,commit,head)} ${say`Use ${"\
--base"} to choose another.`}`;return{commit,tip:branch.tip,note}}function describe(repository,name,base,head){let commits=Number(repository.answer(["rev-list","--count",head,`^${base}`,"--"])??0),share=commits===
0?"no commit":count(commits,"commit").prose;return`The base is ${base.startsWith(name)?say`${base.slice(0,7)}`:say`${name} at ${base.slice(0,7)}`}, so the change includes ${share}.`}var unclear=reason=>new InputError(
`It is not clear where your change starts, because ${reason}. Name the base with --base.`),BaseSearch=class{constructor(repository,head,branches){this.repository=repository;this.head=head;this.branches=
branches;this.#authors=[["config","user.email"],["rev-list","--max-count=1","--format=%ae",head,"--"]].map(question=>repository.answer(question)?.split(`
`).at(-1)?.toLowerCase())}repository;head;branches;#authors;fork(){let fork=this.#nearest(this.#withoutOwnWork(this.#forks())),range=[this.head,`^${fork.commit}`],[first]=this.repository.answer(["rev-\
list","--first-parent","--reverse",...range,"--"])?.split(`
`)??[];if(!first)return fork;let rival=this.branches.othersWith(first,this.head)[0];if(rival)throw unclear(`it may be based on ${fork.branch.name} or on ${rival.name}`);if(this.repository.hasWorkTree&&
this.branches.hasRemotes&&this.#hasOthersWork([...range,"--not","--remotes"]))throw unclear(`it holds commits of other people that ${fork.branch.name} lacks, so that branch may be out of date`);return fork}#forks(){
let candidates=this.branches.possibleBases();if(candidates.length===0)throw unclear("this clone does not show which branch is the default one, or has not fetched it");let forks=candidates.flatMap(branch=>{
let commit=this.repository.mergeBase(branch.tip,this.head);return commit?[{branch,commit}]:[]});if(forks.length>0)return forks;let advice=this.repository.isShallow?' ("git fetch --unshallow" gets the \
rest of the history)':"";throw unclear(`it shares no commit with ${candidates[0]?.name} in this clone${advice}`)}#withoutOwnWork(forks){let isCopyOf=(copy,original)=>copy.remote?original.remote==="ups\
tream"&&copy.remote!=="upstream":original.remote!==void 0;return forks.filter(({branch,commit})=>{let originals=forks.filter(other=>isCopyOf(branch,other.branch)).map(other=>`^${other.commit}`);return originals.
length===0||branch===this.branches.upstream&&!branch.remote?!0:!(branch===this.branches.current&&this.repository.hasWorkTree)&&this.#hasOthersWork([commit,...originals])})}#nearest(forks){let newest=this.
repository.answer(["merge-base","--independent",...forks.map(({commit})=>commit)])??"",[nearest,...others]=forks.filter(({commit})=>newest.includes(commit)),rival=others.find(({commit})=>commit!==nearest?.
commit);if(nearest&&!rival)return nearest;throw unclear(`it may be based on ${(nearest?[nearest,rival]:forks).map(fork=>fork?.branch.name).join(" or on ")}`)}#hasOthersWork(range){return(this.repository.
answer(["rev-list","--format= %ae %ce",...range,"--"])?.match(/(?<=\n ).+/g)??[]).some(line=>!line.toLowerCase().split(" ").some(address=>this.#authors.includes(address)))}};export{chooseBase};
