import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
var unique=items=>[...new Set(items)];function groupBy(items,keyOf){let groups=new Map;for(let item of items)addTo(groups,keyOf(item),item);return groups}function addTo(groups,key,item){let group=groups.
get(key);group?group.push(item):groups.set(key,[item])}function cached(cache,key,compute){let known=cache.get(key);if(known!==void 0||cache.has(key))return known;let value=compute();return cache.set(key,
value),value}function cachedUpTo(most,cache,key,compute){let value=cached(cache,key,compute);return cache.size>most&&cache.delete(cache.keys().next().value),value}function uniqueBy(items,keyOf){return[
...groupBy(items,keyOf).values()].flatMap(group=>group.slice(0,1))}function best(items,scoreOf){let scores=items.map(scoreOf),highest=scores.reduce((a,b)=>Math.max(a,b),-1/0);return items.filter((_,index)=>scores[index]===
highest)}function firstOf(items,answer){for(let item of items){let result=answer(item);if(result!==void 0)return result}}function once(compute){let result;return()=>(result??={value:compute()}).value}
var sumOf=(items,valueOf)=>items.reduce((sum,item)=>sum+valueOf(item),0);export{unique,groupBy,addTo,cached,cachedUpTo,uniqueBy,best,firstOf,once,sumOf};
