import { z } from 'zod';
import { defineRoutes, nothing } from '../core';

export const systemRoutes = defineRoutes('gateway', {
  getOpenApi: {
    method: 'GET',
    path: '/openapi.json',
    summary: 'Describe every route',
    access: 'public',
    input: z.object({
      strict: z.boolean().optional().describe('Leaves out `success`, which OpenAPI validators refuse.'),
    }),
    output: z.looseObject({ openapi: z.string() }),
  },
  streamChanges: {
    method: 'GET',
    path: '/events',
    summary: 'Stream the records that change, as server-sent events',
    access: 'signedIn',
    input: nothing,
    output: nothing,
  },
});
