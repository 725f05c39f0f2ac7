import type { ComponentType, VNode } from 'preact';
import { InputError } from '../engine/input-error';
import { ErrorPage, Loading } from './error-page';
import { useLoaded } from './use-loaded';

/** Pages by the part of the address that names them. */
export type Routes<Props> = Readonly<Record<string, ComponentType<Props>>>;

/** Shows the page that `name` leads to, or says that there is none. */
export function Router<Props extends object>({
  routes,
  name,
  props,
}: {
  routes: Routes<Props>;
  name: string;
  props: Props;
}): VNode {
  const Page = Object.hasOwn(routes, name) ? routes[name] : undefined;
  return Page ? <Page {...props} /> : <ErrorPage error={new InputError('noScreen')} />;
}

/** A page whose code and words are fetched when it is first opened, with the words for any error that it shows. */
export function lazyPage<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return function LazyPage(props: Props): VNode {
    const page = useLoaded(async () => (await Promise.all([load(), import('../i18n/input-errors')]))[0], []);
    if (page.status === 'loading') return <Loading />;
    if (page.status === 'failed') return <ErrorPage error={page.error} />;
    return <page.value {...props} />;
  };
}
