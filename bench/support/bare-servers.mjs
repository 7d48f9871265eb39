// The yardsticks, in a process of their own: node:http sending 10 KB, and Fastify with pg reading one finding's row.
import { createServer } from 'node:http';
import Fastify from 'fastify';
import pg from 'pg';

const body = Buffer.alloc(10 * 1024, 'x');
const bare = createServer((_, response) => response.end(body));
await new Promise((resolve) => bare.listen(0, '127.0.0.1', resolve));

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const fastify = Fastify().get('/:id', async ({ params }) => {
  return (await pool.query('SELECT * FROM ai_findings.findings WHERE id = $1', [params.id])).rows[0];
});

process.send({
  http: `http://127.0.0.1:${bare.address().port}`,
  fastify: await fastify.listen({ host: '127.0.0.1', port: 0 }),
});
process.once('disconnect', () => process.exit());
