import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { readLocal, writeLocal } from '../../../storage/browser/local-storage';
import type { StaffContext } from './page-props';

const CHOSEN_GROUP = 'school-group';

const Context = createContext<StaffContext | null>(null);

interface StaffProviderProps extends Pick<StaffContext, 'staff' | 'reload'> {
  readonly children: (context: StaffContext) => ComponentChildren;
}

/** Keeps the chosen group from one page to the next, and from one visit to the next. */
export function StaffProvider({ staff, reload, children }: StaffProviderProps): VNode {
  const [chosen, setChosen] = useState(() => readLocal(CHOSEN_GROUP));
  const chooseGroup = (id: string): void => {
    writeLocal(CHOSEN_GROUP, id);
    setChosen(id);
  };
  const group = staff.groups.find(({ id }) => id === chosen) ?? staff.groups[0];
  const context = { staff, group, chooseGroup, reload };
  return <Context.Provider value={context}>{children(context)}</Context.Provider>;
}

export function useStaff(): StaffContext {
  const context = useContext(Context);
  if (!context) throw new Error('A page of the school must be inside StaffProvider.');
  return context;
}
