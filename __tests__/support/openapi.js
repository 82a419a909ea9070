// Holds the loopback GitHub, and every request that any test sends it, to GitHub's own description of its API.
import Ajv from 'ajv';
import fs from 'node:fs';
import { createRequire } from 'node:module';

const load = (name) =>
  JSON.parse(fs.readFileSync(createRequire(import.meta.url).resolve(`${name}/generated/api.github.com.json`), 'utf8'));
const description = load('@octokit/openapi');
const webhooks = load('@octokit/openapi-webhooks');
const ajv = new Ajv({ strict: false, validateFormats: false, coerceTypes: true, validateSchema: false });

const WEBHOOKS = {
  issue_comment: 'issue-comment-created',
  merge_group: 'merge-group-checks-requested',
  pull_request: 'pull-request-synchronize',
  push: 'push',
  workflow_dispatch: 'workflow-dispatch',
  workflow_run: 'workflow-run-completed',
};

function resolved(node, root = description) {
  const keys = node?.$ref?.split('/').slice(1);
  return keys
    ? resolved(
        keys.reduce((parent, key) => parent[key], root),
        root,
      )
    : node;
}

export function operationOf(route) {
  const [method, path] = route.split(' ');
  return description.paths[path]?.[method.toLowerCase()];
}

const alternatives = (schema, root) => [
  resolved(schema, root),
  ...['oneOf', 'anyOf', 'allOf']
    .flatMap((key) => resolved(schema, root)?.[key] ?? [])
    .flatMap((each) => alternatives(each, root)),
];

/** The loopback GitHub leaves fields out; those that it has must exist, with the right type. */
function strangers(value, schemas, where, root = description) {
  const options = schemas.flatMap((schema) => alternatives(schema, root)).filter(Boolean);
  if (value === null || value === undefined) return [];
  if (Array.isArray(value))
    return value.slice(0, 3).flatMap((item) =>
      strangers(
        item,
        options.map((schema) => schema.items),
        `${where}[]`,
        root,
      ),
    );
  if (typeof value === 'object')
    return Object.entries(value).flatMap(([key, inner]) =>
      strangers(
        inner,
        options.map((schema) => schema.properties?.[key]),
        `${where}.${key}`,
        root,
      ),
    );
  const fits = (schema) =>
    [schema.type].flat().some((type) => type?.replace('integer', 'number') === typeof value) &&
    (!schema.enum || schema.enum.includes(value));
  return options.some(fits) ? [] : [`${where} cannot be ${JSON.stringify(value).slice(0, 40)}`];
}

export function checkAgainstOpenApi({ route, query, body }, answer) {
  const operation = operationOf(route);
  if (!operation) return [`${route} is no route`];
  const parameters = (operation.parameters ?? []).map((parameter) => resolved(parameter));
  const problems = [...query].flatMap(([name, value]) => {
    const parameter = parameters.find((candidate) => candidate.name === name && candidate.in === 'query');
    return parameter && ajv.validate(resolved(parameter.schema), value) ? [] : [`${route} takes no ${name}=${value}`];
  });
  const bodySchema = resolved(operation.requestBody?.content['application/json'].schema);
  if (body) problems.push(...strangers(body, [bodySchema], `the body of ${route}`));
  problems.push(
    ...(bodySchema?.required ?? [])
      .filter((name) => body?.[name] === undefined)
      .map((name) => `${route} needs ${name}`),
  );
  if (answer.status >= 400) return problems;
  const response = resolved(operation.responses[answer.status]);
  if (!response) return [...problems, `${route} never answers ${answer.status}`];
  return [
    ...problems,
    ...strangers(answer.body, [response.content?.['application/json']?.schema], `the answer of ${route}`),
  ];
}

/** A schedule is no webhook, and has no payload to check. */
export function checkAgainstWebhook(event, payload) {
  if (event === 'schedule') return [];
  const { schema } = webhooks.webhooks[WEBHOOKS[event]].post.requestBody.content['application/json'];
  return strangers(payload, [schema], `the payload of ${event}`, webhooks);
}
