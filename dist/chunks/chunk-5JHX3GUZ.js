import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{readCommentRecord,sightingOf}from"./chunk-JBSB7G6K.js";import{fingerprintsOf,readAdvisorComment}from"./chunk-XCTXCYEO.js";async function sightingsIn(comment,since){let sightings=comment.by==="action"?readCommentRecord(comment.body)?.sightings??[]:await advisorSightings(comment),isRecent=time=>Date.parse(time)>=since.getTime();
return sightings.filter(({lastSeen})=>isRecent(lastSeen)&&isRecent(comment.updatedAt)).map(sighting=>({...sighting,pullRequest:comment.pullRequest,url:comment.url}))}async function advisorSightings({body,
updatedAt}){let{failures}=await readAdvisorComment(body);return failures.flatMap(failure=>{let prints=fingerprintsOf(failure),cause=failure.advisor==="flaky"?"flaky-test":failure.advisor?"broken-base":
"undetermined";return prints.distinctive?[sightingOf({failure,cause,...prints},updatedAt)]:[]})}export{sightingsIn};
