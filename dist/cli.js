#!/usr/bin/env node
import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{addSecrets,secretsIn}from"./chunks/chunk-JBTSXMSH.js";import"./chunks/chunk-U5TVJYJJ.js";addSecrets(secretsIn(process.env));for(let stream of[process.stdout,process.stderr])stream.on("error",()=>{});var args=process.argv.slice(2);process.exitCode=args[0]==="run"?await(await import("./chunks/run-OCNUDVN5.js")).
run(args.slice(1)):await(await import("./chunks/main-R7FBK7YN.js")).main(args);
