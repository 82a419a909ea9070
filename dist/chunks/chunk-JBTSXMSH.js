import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
var WORD_START=String.raw`(?:^|[^A-Za-z\d]|%(?:25)?[\dA-Fa-f]{2}|\\(?:[a-z]|[ux][\dA-Fa-f]{2,4}|\d{3})|\[[\d;]{0,20}m)`,GITHUB_TOKEN=new RegExp([String.raw`ghs_\d{1,20}_eyJ[\w.-]*[\w-]`,String.raw`gh[pousr]_(?:(?<=${WORD_START}gh._)(?:[A-Za-z\d]{20,}|\d{1,20}_[\w.-]{19,}[\w-])|(?=[A-Za-z]{0,35}\d)[A-Za-z\d]{36}(?!\w))`,
String.raw`github_pat_\w{20,}`,String.raw`eC1hY2Nlc3MtdG9rZW46[A-Za-z\d+/]+=*`].join("|"),"g"),SECRET_NAME=/(?:TOKEN|SECRET|PASSWORD|PASSWD|(?:API|ACCESS|SECRET|PRIVATE)[_-]?KEY)$/i,secrets=[];function addSecrets(values){
let added=values.flatMap(value=>value?.split(/[\r\n]/)??[]).map(line=>line.trim());secrets=[...new Set([...secrets,...added.filter(({length})=>length>=12)])],secrets.sort((one,other)=>other.length-one.
length)}var secretsIn=variables=>Object.entries(variables).flatMap(([name,value])=>SECRET_NAME.test(name)?[value]:[]);function masked(text){let rest=text;for(let secret of secrets)rest.includes(secret)&&
(rest=rest.replaceAll(secret,"***"));return rest.replace(GITHUB_TOKEN,"***")}export{addSecrets,secretsIn,masked};
