import { serve } from '../../src/cli/serve.ts';

export const port = Number(process.env.PORT ?? 4322);

/** Playwright's global set-up: serves dist/ for as long as the tests run. */
export default async function start() {
  const { server } = await serve({ port });
  return () => {
    server.close();
    server.closeAllConnections();
  };
}
