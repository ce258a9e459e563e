import { type Remote, wrap } from 'comlink';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { LineCost, Problem } from '../../cartridge/judge/line-costs.ts';
import type { Examiner, Report } from './judge-worker.ts';
import JudgeWorker from './judge-worker.ts?worker&inline';

let worker: Remote<typeof Examiner> | undefined;

/** Assembles `code` as it changes, and judges it when asked. A change gives the judging up. */
export function useExaminer(id: string, code: string) {
  const examiner = useMemo(() => new (worker ??= wrap<typeof Examiner>(new JudgeWorker()))(id), []);
  const [lines, setLines] = useState({ problems: [] as Problem[], costs: [] as LineCost[] });
  const [judged, setJudged] = useState<{ code: string; outcome: Report | number }>();
  const latest = useRef({ code, round: 0 }).current;
  latest.code = code;

  const inspect = async () => {
    const { problems, costs } = await (await examiner).inspect(code);
    if (latest.code === code) setLines((old) => ({ problems, costs: costs ?? old.costs }));
    return problems;
  };
  useEffect(() => {
    void inspect();
    return () => setJudged(undefined);
  }, [code]);

  const check = async (): Promise<Report | undefined> => {
    const round = ++latest.round;
    const isWanted = () => latest.code === code && latest.round === round;
    if ((await inspect()).length > 0) return undefined;
    const remote = await examiner;
    await remote.begin(code);
    while (isWanted()) {
      const outcome = await remote.proceed();
      if (!isWanted()) break;
      setJudged({ code, outcome });
      if (typeof outcome !== 'number') return outcome;
    }
    return undefined;
  };

  const outcome = judged?.code === code ? judged.outcome : undefined;
  return {
    ...lines,
    check,
    progress: typeof outcome === 'number' ? outcome : undefined,
    report: typeof outcome === 'object' ? outcome : undefined,
  };
}
