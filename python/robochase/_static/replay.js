"use strict";(()=>{function o(s,e={},...t){let i=document.createElement(s);for(let[r,n]of Object.entries(e))i.setAttribute(r,n);return i.append(...t),i}function a(s,e={}){let t=document.createElementNS("http://www.w3.org/2000/svg",s);for(let[i,r]of Object.entries(e))t.setAttribute(i,r);return t}function l(s,...e){return o("div",{class:s},...e)}function g(s){let e=new Blob([s]).stream();return new Response(e.pipeThrough(new DecompressionStream("deflate")))}async function b(s){let e=Uint8Array.from(atob(s),i=>i.charCodeAt(0)),t=await g(e).json();return{...t,tracks:t.tracks.map(M)}}function M([s,e,t,i]){let r=[];for(let n=0,h=0,u=0;n<i.length;n+=2)h+=i[n]??0,u+=i[n+1]??0,r.push([h,u]);return{sprite:s,firstFrame:e,cells:r,crashed:t}}var y=`:host {
  display: block;
}

.player {
  width: max(var(--board-width), 300px);
  max-width: 100%;
  padding-bottom: 8px;
  border-radius: 6px;
  background: #0b0f1e;
  color: #eef1ff;
  color-scheme: dark;
  font: 13px system-ui;
}

.screen {
  display: block;
  width: var(--board-width);
  max-width: 100%;
  margin: auto;
}

.row {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 8px 8px 0;
  white-space: nowrap;
}

button {
  flex: none;
  width: 36px;
  height: 32px;
  padding: 8px;
  border: 0;
  border-radius: 8px;
  background: #263056;
  color: inherit;
  cursor: pointer;
  touch-action: manipulation;

  &:first-child {
    background: #34d99f;
    color: #0b0f1e;
  }

  svg {
    height: 16px;
    fill: currentColor;
    pointer-events: none;
  }
}

input {
  flex: 1;
  min-width: 0;
  accent-color: #34d99f;
}

.happened {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
}

.count,
.figures {
  color: #98a3cc;
  text-align: right;
}

.crashed {
  opacity: 0;
}

@media (prefers-reduced-motion: no-preference) {
  .sliding {
    use {
      transition:
        translate 0.2s,
        opacity 0.1s 0.15s;
    }

    [href$="crash"],
    [href$="wreck"] {
      @starting-style {
        opacity: 0;
      }
    }
  }
}
`;var x=`<pattern id="robochase-floor" width="200" height="200" patternUnits="userSpaceOnUse">
<rect width="200" height="200" fill="#141a30"/>
<path d="M0 0h100v200h100V100H0z" fill="#181f39"/>
</pattern>
<pattern id="robochase-fencing" width="100" height="100" patternUnits="userSpaceOnUse">
<rect width="100" height="100" fill="#0b0f1e"/>
<use href="#robochase-fence"/>
</pattern>
`;var E='<path d="M50-25l17 36 36-14-14 36 36 17-36 17 14 36-36-14-17 36-17-36-36 14 14-36-36-17 36-17-14-36 36 14z" fill="#ff8a3c"/>';function w(s){return Object.entries({...s,crash:E}).map(([t,i])=>`<g id="robochase-${t}">${i}</g>`).join("")+x}var c=class{element=a("svg",{class:"screen","aria-hidden":"true"});#e;#i=a("g");#s=a("g");#n=a("g");#t=new Map;constructor(e){let[t,i]=[100*e.width,100*e.height];this.#e=e,this.element.setAttribute("viewBox",`-100 -100 ${t+200} ${i+200}`),this.element.innerHTML=`<defs>${w(e.art)}</defs>
      <rect x="-100" y="-100" width="100%" height="100%" fill="url(#robochase-fencing)"/>
      <rect width="${t}" height="${i}" fill="url(#robochase-floor)"/>`,this.element.append(this.#i,this.#s,this.#n)}show(e){let t=e===this.#e.captions.length-1;this.#i.replaceChildren();for(let i of this.#e.tracks){let r=i.cells[e-i.firstFrame];if(!r){this.#t.get(i)?.remove(),this.#t.delete(i);continue}let n=this.#t.get(i)??this.#o(i),h=i.crashed&&r===i.cells.at(-1);v(n,i.sprite==="player"&&t?this.#e.ending:i.sprite,r),n.classList.toggle("crashed",h),h&&v(this.#i.appendChild(a("use")),"crash",r)}}#o(e){let t=a("use");return(e.sprite==="player"?this.#n:this.#s).append(t),this.#t.set(e,t),t}};function v(s,e,[t,i]){let r=`#robochase-${e}`;s.getAttribute("href")!==r&&s.setAttribute("href",r),s.style.translate=`${100*t}px ${100*i}px`}var $=380,C={Play:"M5 2l9 6-9 6z",Pause:"M3 2h4v12H3zM9 2h4v12H9z","Step back":"M3 3h2v10H3zM13 3v10L6 8z","Step forward":"M11 3h2v10h-2zM3 3v10l7-5z"},d=class{element;#e;#i;#s;#n=p("Play",()=>this.#a?this.pause():this.#p());#t=o("input",{type:"range","aria-label":"Move"});#o=l("count");#c=l("happened");#d=l("figures");#r=0;#a;constructor(e){this.#e=e,this.#i=new c(e),this.#s=e.captions.length-1,this.#t.max=String(this.#s),this.#t.oninput=()=>this.#h(this.#t.valueAsNumber),this.#o.style.minWidth=`${2*this.#t.max.length+2}ch`;let t=p("Step back",()=>this.#h(this.#r-1)),i=p("Step forward",()=>this.#h(this.#r+1));this.element=o("div",{class:"player",role:"group","aria-label":`Replay of ${e.title}`},this.#i.element,l("row",this.#n,t,i,this.#t,this.#o),l("row",this.#c,this.#d)),this.#l(0)}pause(){clearInterval(this.#a),this.#a=void 0,m(this.#n,"Play")}#p(){let e=()=>{this.#l(this.#r+1),this.#r===this.#s&&this.pause()};m(this.#n,"Pause"),this.#a=setInterval(e,$),this.#r===this.#s?this.#l(0):e()}#h(e){this.pause(),this.#l(e)}#l(e){let t=Math.min(Math.max(e,0),this.#s),[i="",r=""]=this.#e.captions[t]??[];this.element.classList.toggle("sliding",t===this.#r+1),this.#r=t,this.#i.show(t),this.#t.valueAsNumber=t,this.#t.ariaValueText=`${t}. ${i}`,this.#o.textContent=`${t} / ${this.#s}`,this.#c.textContent=i||this.#e.title,this.#d.textContent=r}};function p(s,e){let t=o("button",{type:"button"});return t.onclick=e,m(t,s),t}function m(s,e){s.title=s.ariaLabel=e,s.innerHTML=`<svg viewBox="0 0 16 16"><path d="${C[e]}"/></svg>`}var k="robochase-replay-2",f=class extends HTMLElement{#e;#i=new IntersectionObserver(e=>e.some(t=>t.isIntersecting)&&this.#s(),{rootMargin:"400px"});connectedCallback(){this.#e||this.#i.observe(this)}disconnectedCallback(){this.#i.disconnect(),this.#e?.pause()}async#s(){this.#i.disconnect();let e=await b(this.dataset.film??"");this.#e||(this.#e=new d(e),this.style.setProperty("--board-width",`${Number(this.dataset.cell)*(e.width+2)}px`),this.dataset.lmSuppressShortcuts="true",this.attachShadow({mode:"open"}).append(o("style",{},y),this.#e.element))}};customElements.get(k)||customElements.define(k,f);})();
