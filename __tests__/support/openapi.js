// Holds the loopback GitHub, and every request that any test sends it, to GitHub's own description of its API.
import Ajv from 'ajv';
import fs from 'node:fs';
import { createRequire } from 'node:module';

const description = JSON.parse(
  fs.readFileSync(createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json'), 'utf8'),
);
const ajv = new Ajv({ strict: false, validateFormats: false, coerceTypes: true });

const resolved = (node) =>
  node?.$ref
    ? resolved(
        node.$ref
          .split('/')
          .slice(1)
          .reduce((parent, key) => parent[key], description),
      )
    : node;

export function operationOf(route) {
  const [method, path] = route.split(' ');
  return description.paths[path]?.[method.toLowerCase()];
}

const alternatives = (schema) => [
  resolved(schema),
  ...['oneOf', 'anyOf', 'allOf'].flatMap((key) => resolved(schema)?.[key] ?? []).flatMap(alternatives),
];

/** The loopback GitHub leaves fields out; those that it has must exist, with the right type. */
function strangers(value, schemas, where) {
  const options = schemas.flatMap(alternatives).filter(Boolean);
  if (value === null || value === undefined) return [];
  if (Array.isArray(value))
    return value.slice(0, 3).flatMap((item) =>
      strangers(
        item,
        options.map((schema) => schema.items),
        `${where}[]`,
      ),
    );
  if (typeof value === 'object')
    return Object.entries(value).flatMap(([key, inner]) =>
      strangers(
        inner,
        options.map((schema) => schema.properties?.[key]),
        `${where}.${key}`,
      ),
    );
  const fits = (schema) =>
    schema.type?.replace('integer', 'number') === typeof value && (!schema.enum || schema.enum.includes(value));
  return options.some(fits) ? [] : [`${where} cannot be ${JSON.stringify(value).slice(0, 40)}`];
}

export function checkAgainstOpenApi({ route, query, body }, answer) {
  const operation = operationOf(route);
  if (!operation) return [`${route} is no route`];
  const parameters = (operation.parameters ?? []).map(resolved);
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
