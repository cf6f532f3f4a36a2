// The bundle that serves one workload on whichever build it lies beside.
import { speedOf } from './measure/probes';
import { serve } from './measure/serve';
import { WORKLOADS, type Workload } from './races/workloads';

serve(speedOf(WORKLOADS[process.argv[2] as Workload].prepare()));
