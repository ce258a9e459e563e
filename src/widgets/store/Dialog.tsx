import { type ComponentChildren, render } from 'preact';

/** Shows a modal dialog, which is thrown away when it closes. */
export function showDialog(title: string, content: ComponentChildren): void {
  const dialog = document.createElement('dialog');
  dialog.className = 'work-dialog';
  dialog.ariaLabel = title;
  dialog.addEventListener('close', () => {
    render(null, dialog);
    dialog.remove();
  });
  document.body.append(dialog);
  render(
    <>
      <header>
        <h2>{title}</h2>
        <button onClick={() => dialog.close()}>Close</button>
      </header>
      {content}
    </>,
    dialog,
  );
  dialog.showModal();
}
