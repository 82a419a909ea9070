import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{DEFAULT_CONFIG_PATH,EMPTY_CONFIG}from"./chunk-MC5E5IKZ.js";async function configAtBase(snapshots){let content=[...snapshots?.base.read([DEFAULT_CONFIG_PATH])??[]][0]?.[1];return content?(await import("./config-YNNBRBB2.js")).parseConfig(content,DEFAULT_CONFIG_PATH):
EMPTY_CONFIG}export{configAtBase};
